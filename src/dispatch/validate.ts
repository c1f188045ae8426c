import { Refusal, refuse } from "../contract/failure.js";
import { ExactNumber, roundNumbers, someLeaf } from "../contract/json.js";
import { type CheckedArguments, checkArguments } from "../contract/schema/arguments.js";
import { clip } from "../contract/text.js";
import type { Tool } from "../contract/tool.js";

/** A tool in this process gets ordinary numbers. Rounding a fraction does no harm, but a rounded id is another id. */
function forLocalTool(checked: CheckedArguments | Refusal): CheckedArguments | Refusal {
  if (checked instanceof Refusal || !someLeaf(checked.args, (leaf) => leaf instanceof ExactNumber)) return checked;
  let unsafe = "";
  someLeaf(checked.args, (leaf) => {
    if (leaf instanceof ExactNumber && !(Math.abs(Number(leaf.text)) < Number.MAX_SAFE_INTEGER)) unsafe = leaf.text;
    return unsafe !== "";
  });
  if (unsafe)
    return refuse("invalid_input", `The number ${clip(unsafe, 50)} is too large for this tool to hold exactly.`);
  return checked.value === checked.args ? { ...checked, value: roundNumbers(checked.args) } : checked;
}

/** Step 3: holds the arguments to the tool's input schema, repairing them if its rules allow. */
export function validate(tool: Tool, args: unknown): CheckedArguments | Refusal | Promise<CheckedArguments | Refusal> {
  const checked = checkArguments(tool.input, args, tool.rules.repair);
  if (tool.kind !== "local") return checked;
  return checked instanceof Promise ? checked.then(forLocalTool) : forLocalTool(checked);
}
