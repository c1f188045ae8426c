import type Anthropic from "@anthropic-ai/sdk";
import type OpenAI from "openai";
import { createEngine, type Dispatcher } from "toolpact";
import { anthropicPlanner } from "toolpact/anthropic";
import { responsesPlanner } from "toolpact/openai";

/** An engine whose runs are planned through Anthropic Messages. */
export function anthropicEngine(client: Anthropic, model: string, dispatcher: Dispatcher) {
  return createEngine({ dispatcher, planner: anthropicPlanner(client, { model, max_tokens: 4096 }) });
}

/** An engine whose runs are planned through OpenAI Responses. */
export function openaiEngine(client: OpenAI, model: string, dispatcher: Dispatcher) {
  return createEngine({ dispatcher, planner: responsesPlanner(client, { model, store: false }) });
}
