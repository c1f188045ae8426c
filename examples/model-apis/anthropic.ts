import type Anthropic from "@anthropic-ai/sdk";
import { type Dispatcher, FENCE_INSTRUCTIONS } from "toolpact";
import { anthropicResults, anthropicTools } from "toolpact/anthropic";

/** An agent loop on Anthropic Messages. */
export async function ask(client: Anthropic, model: string, dispatcher: Dispatcher, request: string) {
  const messages: Anthropic.MessageParam[] = [{ role: "user", content: request }];
  const tools = anthropicTools(dispatcher);
  for (let turn = 0; turn < 20; turn++) {
    const reply = await client.messages.create({
      model,
      max_tokens: 4096,
      system: FENCE_INSTRUCTIONS,
      tools,
      messages,
    });
    const results = await anthropicResults(dispatcher, reply);
    if (results.length === 0) return reply.content.map((block) => (block.type === "text" ? block.text : "")).join("");
    messages.push({ role: "assistant", content: reply.content }, ...results);
  }
  throw new Error("The model did not finish in 20 turns.");
}
