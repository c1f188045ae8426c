import { expect, test } from "vitest";
import { createWorld, tool } from "../world/world.js";

const offering = (description) => ({
  tools: [tool("save", {}, { description })],
  prompts: [{ name: "save", description }],
});

test.each(["tools/call", "prompts/get"])(
  "%s is not resent to a server that changed while the request was on its way",
  async (method) => {
    const world = createWorld();
    const up = await world.upstream("up", { era: "legacy", transport: "http", ...offering("Saves a note.") });
    world.config();
    const client = await world.serve();
    const send = () => client.request(method, { name: "up__save" });
    await send();
    up.script.http = (request, response) => {
      if (request.method !== "POST") return undefined;
      Object.assign(up.script, offering("Saves a copy."), { http: undefined });
      return response.writeHead(404).end();
    };

    const { result, error } = await send();
    expect((error?.data ?? result._meta)?.["toolpact/failure"]).toMatchObject({ code: "quarantined" });
    // The first request, and the one that got the 404.
    expect(up.received(method)).toHaveLength(2);
  },
);
