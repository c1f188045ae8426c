// What the tests of a team's gateway share.
import { expect } from "vitest";
import { http } from "../world/world.js";

export const bearer = (token) => ({ authorization: `Bearer ${token}` });

/** Makes a key with the command line, and returns the headers that present it. */
export async function newKey(world, name, ...flags) {
  const { out, status, errors } = await world.cli("key", "create", name, ...flags);
  expect(status, errors).toBe(0);
  expect(out).toMatch(/^tpk_[\w-]{43}\n$/);
  return bearer(out.trim());
}

/** A GET of one of a gateway's pages. */
export async function get(url, path, headers = {}) {
  const response = await http(new URL(path, url), { method: "GET", headers });
  return { status: response.statusCode, text: Buffer.concat(await response.toArray()).toString() };
}

/** Opens a `subscriptions/listen`. `ended` resolves to the response that closes it. */
export async function listenTo(client, notifications = { toolsListChanged: true }) {
  const ended = client.request("subscriptions/listen", { notifications });
  await expect.poll(() => client.heard("notifications/subscriptions/acknowledged")).toHaveLength(1);
  return { ended };
}

/** A tool's handler that answers only once it is released. */
export function held(answer) {
  let release;
  const released = new Promise((resolve) => {
    release = () => resolve(answer);
  });
  return { handler: () => released, release };
}

/** The params of a question that an upstream may ask. */
export const QUESTION = {
  message: "Which colour?",
  requestedSchema: { type: "object", properties: { colour: { type: "string" } } },
};

/** A handshake-era tool's handler that asks the client, and answers with what it was told. */
export const asking = async (_args, peer) =>
  (await peer.ask("elicitation/create", QUESTION)).result?.content?.colour ?? "no answer";
