import { InputError } from "../../contract/failure.js";
import { isObject } from "../../contract/json.js";
import type { Limits } from "../../contract/limits.js";
import type { Descriptor } from "../../contract/listing.js";
import { readJsonFile } from "../../contract/text-file.js";

/** The tools in a saved list: `{ tools }`, a bare array, or a JSON-RPC reply to `tools/list`. Throws `InputError`. */
export function readToolList(path: string, limits: Limits): Descriptor[] {
  const saved = readJsonFile(path).value;
  const result = isObject(saved) && isObject(saved.result) ? saved.result : saved;
  const tools = isObject(result) ? result.tools : result;
  if (!Array.isArray(tools)) {
    throw new InputError(`${path} has no list of tools. Give { "tools": [...] }, an array, or a reply to tools/list.`);
  }
  if (tools.length > limits.toolsPerServer) {
    throw new InputError(`${path} has ${tools.length} tools, over ${limits.toolsPerServer} (limits.toolsPerServer).`);
  }
  if (tools.every(isObject)) return tools;
  throw new InputError(`${path}: tool ${tools.findIndex((tool) => !isObject(tool)) + 1} is not an object.`);
}
