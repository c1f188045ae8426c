import { expect, test } from "vitest";
import { endOf, rig, spy } from "../../test/authority/rig.js";
import { confine, confinementFor } from "./confine.js";
import { charterOf } from "./journal.js";
import { startRun } from "./start.js";

async function started(card = {}) {
  const gateway = rig([spy("look", { effect: "read" })]);
  const id = await startRun(gateway.setting, { request: "Look.", allow: ["*"], ...card });
  const charter = await charterOf(gateway.store, id);
  const look = async (parent = gateway) => endOf(await confine(parent, charter).dispatch({ name: "look" }));
  return { gateway, charter, look };
}

test("a caller's turns run out, and the run then takes no more calls", async () => {
  const { look } = await started({ budget: { turns: 1 } });
  expect([await look(), await look(), await look()]).toEqual(["ok", "budget_exhausted", "run_stopped"]);
});

test("a run loses what its dispatcher has lost since the start", async () => {
  const { gateway, look } = await started();
  expect([await look(), await look(gateway.narrow({ deny: ["look:read"] }))]).toEqual(["ok", "denied"]);
});

test("a process that does not hold the step may not take it", async () => {
  const { gateway, charter } = await started();
  const { keys, refusal } = confinementFor(charter, "former holder");
  expect(await gateway.store.update(keys, refusal)).toMatchObject({ failure: { code: "cancelled" } });
});
