import type OpenAI from "openai";
import { type Dispatcher, FENCE_INSTRUCTIONS } from "toolpact";
import { chatResults, chatTools } from "toolpact/openai";

/** An agent loop on OpenAI Chat Completions. */
export async function ask(client: OpenAI, model: string, dispatcher: Dispatcher, request: string) {
  const messages: OpenAI.ChatCompletionMessageParam[] = [
    { role: "system", content: FENCE_INSTRUCTIONS },
    { role: "user", content: request },
  ];
  for (let turn = 0; turn < 20; turn++) {
    const reply = await client.chat.completions.create({ model, tools: chatTools(dispatcher), messages });
    const results = await chatResults(dispatcher, reply);
    const message = reply.choices[0]?.message;
    if (!message || results.length === 0) return message?.content;
    messages.push(message, ...results);
  }
  throw new Error("The model did not finish in 20 turns.");
}
