import type OpenAI from "openai";
import { type Dispatcher, FENCE_INSTRUCTIONS } from "toolpact";
import { responsesResults, responsesTools } from "toolpact/openai";

/** An agent loop on OpenAI Responses. */
export async function ask(client: OpenAI, model: string, dispatcher: Dispatcher, request: string) {
  const settings = { model, instructions: FENCE_INSTRUCTIONS, tools: responsesTools(dispatcher) };
  let reply = await client.responses.create({ ...settings, input: request });
  for (let turn = 0; turn < 20; turn++) {
    const input = await responsesResults(dispatcher, reply);
    if (input.length === 0) return reply.output_text;
    reply = await client.responses.create({ ...settings, previous_response_id: reply.id, input });
  }
  throw new Error("The model did not finish in 20 turns.");
}
