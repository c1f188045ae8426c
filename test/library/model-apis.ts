// The vendors' own SDKs, each pointed at a loopback server that plays scripted replies in that API's format.
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { createOpenAI } from "@ai-sdk/openai";
import Anthropic from "@anthropic-ai/sdk";
import { GoogleGenAI } from "@google/genai";
import OpenAI from "openai";
import { listen } from "../world/upstream.js";

const asText = (args) => (typeof args === "string" ? args : JSON.stringify(args));
const settings = (baseURL) => ({ baseURL, apiKey: "dummy", maxRetries: 0 });

/** Each turns a turn, which is a text or a list of `[name, arguments]`, into a reply. */
export const replies = {
  anthropic: (turn) => ({
    role: "assistant",
    stop_reason: typeof turn === "string" ? "end_turn" : "tool_use",
    content:
      typeof turn === "string"
        ? [{ type: "text", text: turn }]
        : turn.map(([name, input], at) => ({ type: "tool_use", id: `call_${at}`, name, input })),
  }),
  chat(turn) {
    const call = ([name, args], at) => ({
      id: `call_${at}`,
      type: "function",
      function: { name, arguments: asText(args) },
    });
    const message = typeof turn === "string" ? { content: turn } : { content: null, tool_calls: turn.map(call) };
    return { choices: [{ index: 0, message: { role: "assistant", ...message } }] };
  },
  responses(turn) {
    const call = ([name, args], at) => ({
      type: "function_call",
      id: `item_${at}`,
      call_id: `call_${at}`,
      name,
      arguments: asText(args),
    });
    const content = [{ type: "output_text", text: turn, annotations: [] }];
    const output =
      typeof turn === "string" ? [{ type: "message", id: "m", role: "assistant", content }] : turn.map(call);
    return { id: "response_1", object: "response", created_at: 0, status: "completed", output };
  },
  gemini(turn) {
    const call = ([name, args], at) => ({ functionCall: { ...(at > 0 && { id: `call_${at}` }), name, args } });
    const parts = typeof turn === "string" ? [{ text: turn }] : turn.map(call);
    return { candidates: [{ content: { role: "model", parts } }] };
  },
};

export const clients = {
  anthropic: (url) => new Anthropic({ ...settings(url), authToken: null }),
  openai: (url) => new OpenAI(settings(url)),
  gemini: (baseUrl) => new GoogleGenAI({ vertexai: false, apiKey: "dummy", httpOptions: { baseUrl } }),
  aiSdk: (url) => createOpenAI(settings(url)).responses("model"),
};

/** Answers each request with the next of `bodies`, and keeps the requests. */
export async function modelServer(bodies) {
  const requests = [];
  const server = createServer(async (request, response) => {
    const body = bodies[requests.push(await json(request)) - 1];
    response.writeHead(body ? 200 : 400, { "content-type": "application/json" }).end(JSON.stringify(body ?? {}));
  });
  return { url: `http://127.0.0.1:${await listen(server)}`, requests };
}
