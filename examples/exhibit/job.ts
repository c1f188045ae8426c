import { type Approval, type Card, createDispatcher, createEngine, type Planner } from "toolpact";
import type { Museum } from "./museum.js";
import { draftTool, lookupTool, observeTool } from "./tools.js";

/** The job: one exhibit, two pinned sources, three calls, and a review before anything is saved. */
export const card: Card = {
  request: "Draft a label for the exhibit.",
  allow: ["catalogue:read", "observations:read"],
  ask: ["labels:write"],
  scope: { exhibit: ["EX-001"] },
  bind: { draft: { exhibit_id: "EX-001" } },
  pins: { catalogue: "CAT-v1", observations: "OBS-r1" },
  budget: { calls: 3 },
};

/** A dispatcher over the whole museum. A card narrows it to one job. */
export function museumTools({ catalogue, observations, drafts }: Museum) {
  return createDispatcher({
    tools: [lookupTool(catalogue), observeTool(observations), draftTool(drafts)],
    allow: ["*"],
  });
}

/** Carries out a job. `review` shows a waiting call to a person, and says whether they accept it. */
export async function labelJob(
  museum: Museum,
  card: Card,
  planner: Planner,
  review: (call: Approval) => Promise<boolean>,
) {
  const dispatcher = museumTools(museum);
  const engine = createEngine({ dispatcher, planner });
  const { id } = await engine.start(card);
  let run = await engine.runUntilPause(id);
  while (run.status === "paused") {
    for (const call of await dispatcher.approvals.list()) {
      await ((await review(call)) ? dispatcher.approvals.allow(call.id) : dispatcher.approvals.deny(call.id));
    }
    run = await engine.resume(id);
  }
  return run;
}
