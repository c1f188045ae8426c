import { describe, expect, test } from "vitest";
import { createWorld, payloadOf, reader } from "../world/world.js";

const sides = ["modern", "legacy"].flatMap((era) => ["stdio", "http"].map((transport) => ({ era, transport })));

describe.each(sides)("a $era client on $transport", (front) => {
  test.each(sides)("reaches a $era server on $transport", async (back) => {
    const world = createWorld();
    await world.upstream("up", { ...back, tools: [reader("find", { word: { type: "string" } })] });
    world.config();
    const client = await (front.transport === "http" ? (await world.serveHttp()).client(front) : world.serve(front));

    expect(await client.names()).toEqual(["up__find"]);
    const result = await client.call("up__find", { word: "größe" });
    expect(payloadOf(result)).toBe('find ran with {"word":"größe"}');
    expect(result.resultType).toBe(front.era === "modern" ? "complete" : undefined);
    expect(await world.audit()).toMatchObject([{ tool: "up__find", outcome: "ok", caller: "local:default" }]);
  });
});
