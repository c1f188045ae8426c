import type { Status } from "../context.js";
import { SCENES } from "./scenes.js";
import { paint, say, show } from "./screen.js";
import { withStage } from "./stage.js";

const OPENING = `
${paint("bold", "Toolpact")} holds every tool call a model makes to a contract.

   the official MCP client  →  ${paint("bold", "toolpact serve")}  →  a server that misbehaves

${paint("dim", "A script plays the model. The replies are real, and the rules are the defaults.")}`;

const CLOSING = `
${paint("bold", "Now with your own servers")}
   toolpact init                 ${paint("dim", "protect those that your editor already has")}
   toolpact serve -- COMMAND     ${paint("dim", "or wrap one, with no config")}
`;

/** `toolpact demo`: a tour of what the gateway does, played against a real one. */
export async function demo(): Promise<Status> {
  await say(OPENING, 600);
  await withStage(async (stage) => {
    for (const [at, { title, play }] of SCENES.entries()) {
      await say(`\n${paint("bold", `${at + 1}. ${title}`)}`, 500);
      for await (const line of play(stage)) await show(line);
    }
  });
  await say(CLOSING);
  return 0;
}
