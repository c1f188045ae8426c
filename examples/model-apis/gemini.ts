import type { Content, GoogleGenAI } from "@google/genai";
import { type Dispatcher, FENCE_INSTRUCTIONS } from "toolpact";
import { geminiResults, geminiTools } from "toolpact/gemini";

/** An agent loop on Gemini. */
export async function ask(client: GoogleGenAI, model: string, dispatcher: Dispatcher, request: string) {
  const contents: Content[] = [{ role: "user", parts: [{ text: request }] }];
  const config = { systemInstruction: FENCE_INSTRUCTIONS, tools: geminiTools(dispatcher) };
  for (let turn = 0; turn < 20; turn++) {
    const reply = await client.models.generateContent({ model, config, contents });
    const results = await geminiResults(dispatcher, reply);
    const content = reply.candidates?.[0]?.content;
    if (!content || results.length === 0) return reply.text;
    contents.push(content, ...results);
  }
  throw new Error("The model did not finish in 20 turns.");
}
