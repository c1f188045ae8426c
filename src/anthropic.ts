export { anthropicResults, anthropicTools } from "./adapters/anthropic.js";
export { anthropicPlanner } from "./adapters/anthropic-planner.js";
