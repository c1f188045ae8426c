// What a release stored must open whole in every later one. Each folder here holds what one release saved.
import { cpSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { createWorld, outcomeOf, payloadOf } from "../world/world.js";

const here = (...path) => join(import.meta.dirname, ...path);

test.each(readdirSync(here()).filter((name) => /^\d/.test(name)))(
  "all that release %s saved still works",
  async (release) => {
    const world = createWorld();
    const { cli } = world;
    cpSync(here(release), world.dir, { recursive: true });
    const expected = JSON.parse(readFileSync(here(release, "expected.json"), "utf8"));
    Object.assign(world.env, {
      SAMPLE_SERVER: here("server.mjs"),
      SAMPLE_TIME: expected.savedAt,
      SAMPLE_OPENED: String(Date.now()),
      NODE_OPTIONS: `--import ${pathToFileURL(here("clock.mjs"))}`,
    });
    const id = { id: "EX-1" };

    expect((await cli("audit", "verify", "--head", expected.auditHead)).out).toContain(
      `intact: ${expected.auditRows} rows`,
    );
    expect(JSON.parse((await cli("review", "--json")).out)).toEqual([]);

    const local = await world.serve();
    expect(outcomeOf(await local.call("signed__lookup", id))).toBe("ok");
    expect(outcomeOf(await local.call("museum__retired", id))).toBe("quarantined");
    expect(outcomeOf(await local.call("museum__delete_label", { id: "always allowed" }))).toBe("ok");
    expect((await local.call("museum__send_label", id))._meta["toolpact/replayed"]).toBe(true);

    const metered = await world.serve({ args: ["--profile", "metered"] });
    expect(payloadOf(await metered.call("toolpact__read_more", { handle: expected.handle, offset: 20 }))).toBe(
      "il lamp from 1904",
    );
    const lookUp = async (client) => outcomeOf(await client.call("museum__lookup", id));
    expect([await lookUp(metered), await lookUp(metered)]).toEqual(["ok", "budget_exhausted"]);

    const inRun = await world.serve({ args: ["--run", expected.run] });
    expect([await lookUp(inRun), await lookUp(inRun)]).toEqual(["ok", "budget_exhausted"]);
    const { facts } = JSON.parse((await cli("run", "show", expected.run, "--json")).out);
    expect(facts.map(({ tool }) => tool)).toEqual(["museum__send_label", "museum__lookup"]);
    expect((await cli("run", "start", "card.json")).status).toBe(0);

    const { post } = await world.serveHttp();
    expect((await post("tools/list", {}, { authorization: `Bearer ${expected.key}` })).status).toBe(200);
    expect((await cli("audit", "verify", "--head", expected.auditHead)).status).toBe(0);
  },
);
