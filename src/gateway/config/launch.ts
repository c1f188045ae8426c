import { InputError } from "../../contract/failure.js";
import type { HttpLaunch, ServerSpec, StdioLaunch } from "../../contract/server-spec.js";
import { visible } from "../../contract/text.js";
import { credentialsIn } from "./credentials.js";
import { readEnvFile } from "./env-file.js";
import { absolute, type Surroundings, withHome } from "./places.js";
import { createExpander, type Expander } from "./variables.js";

/** A launch before its variables are expanded. */
export type Template = HttpLaunch | (StdioLaunch & { readonly envFile?: string | undefined });

const HEADER_NAME = /^[\w!#$%&'*+.^`|~-]+$/;
const HEADER_VALUE = /^[\t\x20-\x7e\xa0-\xff]*$/;

const mapValues = (values: Readonly<Record<string, string>>, change: (value: string) => string) =>
  Object.fromEntries(Object.entries(values).map(([name, value]) => [name, change(value)]));

function expandLaunch(template: Template, { expand }: Expander, surroundings: Surroundings): Template {
  if (template.kind === "http") {
    const trimmed = (text: string) => expand(text).trim();
    return { ...template, url: trimmed(template.url), headers: mapValues(template.headers, trimmed) };
  }
  return {
    kind: "stdio",
    command: withHome(expand(template.command).trim(), surroundings.env),
    args: template.args.map(expand),
    env: mapValues(template.env, expand),
    cwd: absolute(expand(template.cwd), surroundings),
    envFile: template.envFile && absolute(expand(template.envFile), surroundings),
  };
}

// No message here quotes a value, since any of them may hold a secret.
function checkedHttp(launch: HttpLaunch): HttpLaunch {
  if (!/^https?:\/\//i.test(launch.url) || !URL.canParse(launch.url)) {
    throw new InputError('Its "url" is not a valid address that starts with http:// or https://.');
  }
  for (const [name, value] of Object.entries(launch.headers)) {
    if (!HEADER_NAME.test(name)) {
      const start = visible(name.replace(/[\s:].*/s, "…"));
      throw new InputError(`The header name "${start}" has a space, a colon or the like. Write "Name": "value".`);
    }
    if (!HEADER_VALUE.test(value)) {
      throw new InputError(`The header ${name} holds a line break or another character that HTTP cannot carry.`);
    }
  }
  return launch;
}

function checkedStdio({ envFile, ...launch }: Extract<Template, StdioLaunch>): StdioLaunch {
  if (launch.command === "") throw new InputError('Its "command" is empty once variables are expanded.');
  if ([launch.command, launch.cwd, ...launch.args, ...Object.entries(launch.env).flat()].join("").includes("\0")) {
    throw new InputError("Its command, arguments or environment hold the character U+0000. Remove it.");
  }
  return envFile ? { ...launch, env: { ...readEnvFile(envFile), ...launch.env } } : launch;
}

/** The credentials that a launch hands to its server. */
export function credentialsOf(launch: StdioLaunch | HttpLaunch): string[] {
  const [named, unnamed] = launch.kind === "http" ? [launch.headers, [launch.url]] : [launch.env, launch.args];
  return credentialsIn([...Object.entries(named), ...unnamed.map((value) => ["", value] as const)]);
}

/** Expands a template. What cannot work on this machine gives a broken launch, so that its server fails alone. */
export function resolveLaunch(
  template: Template,
  surroundings: Surroundings,
): { launch: ServerSpec["launch"]; credentials: string[] } {
  const expander = createExpander(surroundings);
  const expanded = expandLaunch(template, expander, surroundings);
  const fromVariables = credentialsIn(expander.used);
  try {
    if (expander.missing.size > 0) throw new InputError([...expander.missing].join(" "));
    const launch = expanded.kind === "http" ? checkedHttp(expanded) : checkedStdio(expanded);
    return { launch, credentials: [...fromVariables, ...credentialsOf(launch)] };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const credentials = [...fromVariables, ...credentialsOf(expanded)];
    return { launch: { kind: "broken", reason: error.message }, credentials };
  }
}
