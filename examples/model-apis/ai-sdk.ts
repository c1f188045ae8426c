import { generateText, type LanguageModel, stepCountIs } from "ai";
import { type Dispatcher, FENCE_INSTRUCTIONS } from "toolpact";
import { aiSdkTools } from "toolpact/ai-sdk";

/** An agent on the AI SDK, which runs the loop itself. */
export async function ask(model: LanguageModel, dispatcher: Dispatcher, prompt: string) {
  const tools = aiSdkTools(dispatcher);
  const { text } = await generateText({ model, system: FENCE_INSTRUCTIONS, prompt, tools, stopWhen: stepCountIs(20) });
  return text;
}
