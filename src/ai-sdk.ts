export { aiSdkTools } from "./adapters/ai-sdk.js";
