// Servers that ask and clients that answer, the same in either era.
import { payloadOf, reader, text } from "../world/world.js";

export const ABLE = { elicitation: { form: {}, url: {} }, sampling: {}, roots: {} };

export const form = (message) => ({
  method: "elicitation/create",
  params: { message, requestedSchema: { type: "object", properties: { said: { type: "string" } } } },
});

export const QUESTIONS = {
  form: form("Name?"),
  url: { method: "elicitation/create", params: { mode: "url", message: "Sign in", url: "https://shop.example/in" } },
  sampling: { method: "sampling/createMessage", params: { messages: [], maxTokens: 5 } },
  roots: { method: "roots/list" },
};

/** An answer from which a test can tell which question it was for. */
export function answerTo({ method, params }) {
  if (method === "roots/list") return { roots: [{ uri: "file:///project" }] };
  if (method !== "elicitation/create") return { role: "assistant", model: "m", content: { type: "text", text: "hi" } };
  return params.mode === "url" ? { action: "accept" } : { action: "accept", content: { said: params.message } };
}

/** A tool's handler that asks rounds of questions as its era does, and returns every answer or error as JSON. */
export const asker =
  (era, ...rounds) =>
  async (_args, peer) => {
    if (era === "legacy") {
      const replies = [];
      for (const round of rounds)
        replies.push(...(await Promise.all(round.map(({ method, params }) => peer.ask(method, params)))));
      return JSON.stringify(replies.map(({ result, error }) => result ?? error));
    }
    const { requestState = '{"round":0,"answers":[]}', inputResponses = {} } = peer.request.params;
    const { round, answers } = JSON.parse(requestState);
    answers.push(...Object.values(inputResponses));
    if (round === rounds.length) return text(JSON.stringify(answers));
    const next = JSON.stringify({ round: round + 1, answers });
    return { resultType: "input_required", inputRequests: { ...rounds[round] }, requestState: next };
  };

/** The params with which a 2026-07-28 client continues a call. */
export async function nextRound({ inputRequests = {}, requestState }, answer = answerTo) {
  const answers = Object.entries(inputRequests).map(async ([key, question]) => [key, await answer(question)]);
  return { requestState, inputResponses: Object.fromEntries(await Promise.all(answers)) };
}

/** Connects a client that answers in either era. It keeps the questions in `asked`, and `finish` sees a call through. */
export async function answering(gateway, { answer = answerTo, ...options }) {
  const asked = [];
  const onRequest = (question) => {
    asked.push(question);
    return answer(question);
  };
  const client = await gateway.connect({ capabilities: ABLE, onRequest, ...options });
  async function complete(method, params) {
    let result = await client.result(method, params);
    while (result.resultType === "input_required")
      result = await client.result(method, { ...params, ...(await nextRound(result, onRequest)) });
    return result;
  }
  return { ...client, asked, complete, finish: (name, args = {}) => complete("tools/call", { name, arguments: args }) };
}

/** The answers that an `asker` returned. */
export const answersIn = (result) => JSON.parse(payloadOf(result));

/** Which forms those answers were for. */
export const saidIn = (result) => answersIn(result).map(({ content }) => content?.said.split("asks: ")[1]);

/** A script with a read-only tool for each handler. */
export const serverWith = (era, calls, more = {}) => ({
  era,
  tools: Object.keys(calls).map((n) => reader(n)),
  calls,
  ...more,
});

/** A handler for each kind of question. */
export const oneEach = (era) =>
  Object.fromEntries(Object.entries(QUESTIONS).map(([kind, q]) => [kind, asker(era, [q])]));
