import { spawn } from "node:child_process";
import { once } from "node:events";
import { expect, onTestFinished, test } from "vitest";
import { post } from "../world/client.js";
import { createWorld, outcomeOf, reader } from "../world/world.js";

test("npm start serves a gateway and its console, and ends both", async () => {
  const world = createWorld();
  await world.upstream("up", { tools: [reader("find")] });
  const child = spawn(process.execPath, ["scripts/start.mjs", world.config()], { env: { ...world.env, PORT: "0" } });
  onTestFinished(() => void child.kill());
  let out = "";
  child.stdout.on("data", (chunk) => {
    out += chunk;
  });
  await expect.poll(() => out).toContain("Press Ctrl-C");
  const [gateway] = /http:\S+\/mcp/.exec(out);
  const [, page, token] = /(http:\S+)#token=(\S+)/.exec(out);

  expect(outcomeOf((await post(gateway, "tools/call", { name: "up__find" })).result)).toBe("ok");
  const activity = await fetch(`${page}api/activity`, { headers: { authorization: `Bearer ${token}` } });
  expect((await activity.json()).rows[0]).toMatchObject({ tool: "up__find", outcome: "ok" });

  child.kill();
  expect(await once(child, "exit")).toEqual([0, null]);
  for (const url of [gateway, page]) await expect(fetch(url)).rejects.toThrow();
});

test("npm start says which variable moves it off a port that is taken", async () => {
  const world = createWorld();
  world.config();
  const { port } = new URL((await world.serveHttp()).url);
  // The console takes the port after the gateway's.
  for (const PORT of [port, String(port - 1)]) {
    const child = spawn(process.execPath, ["scripts/start.mjs", world.configFile], { env: { ...world.env, PORT } });
    onTestFinished(() => void child.kill());
    const [errors, [status]] = await Promise.all([child.stderr.toArray(), once(child, "close")]);
    expect([status, errors.join("")]).toEqual([2, expect.stringContaining("Set PORT")]);
  }
});
