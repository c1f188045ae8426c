export { chatResults, chatTools } from "./adapters/openai-chat.js";
export { responsesPlanner } from "./adapters/openai-planner.js";
export { responsesResults, responsesTools } from "./adapters/openai-responses.js";
