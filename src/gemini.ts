export { geminiResults, geminiTools } from "./adapters/gemini.js";
