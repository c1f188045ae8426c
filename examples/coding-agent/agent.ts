import { createDispatcher } from "toolpact";
import { bashTool, emailTool, readFileTool, searchTool } from "./tools.js";

/** The dispatchers of a coding agent and of the read-only subagent that explores for it. */
export function codingAgent(project: string, outbox: string) {
  const agent = createDispatcher({
    tools: [readFileTool, searchTool(project), bashTool(project), emailTool(outbox)],
    allow: ["code:read", "mail:send"],
    ask: ["shell:run"],
    scope: { folder: { under: project }, recipient: { glob: "*@team.example" } },
    budget: { calls: 100 },
  });
  const subagent = agent.narrow({ allow: ["code:read"] });
  return { agent, subagent };
}
