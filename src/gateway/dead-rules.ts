import { matchesGlob } from "../contract/glob.js";
import type { Log } from "../contract/log.js";
import type { Tool } from "../contract/tool.js";
import { deadRulesOf, suggestion } from "../policy/dead-rules.js";
import { targetsOf } from "../policy/scope.js";
import type { CallerView } from "../upstream/caller-view.js";
import { namesOf } from "../upstream/view.js";
import type { Config } from "./config/config.js";

function deadToolRules({ toolRules, maxNameLength }: Config, { view }: CallerView): string[] {
  const served = new Map(
    [...view.tools.values()].map(({ upstream, ownName, found }) => [`${upstream.spec.name}__${ownName}`, found]),
  );
  // Hidden and held tools count too: a rule about one of those is not dead.
  const tools = [...view.offers].flatMap(([upstream, offer]) =>
    [...offer.tools, ...offer.held].map(({ name }) => {
      const names = namesOf(upstream, name, maxNameLength);
      const found = served.get(names[0]);
      const tool = found && "rules" in found ? found : undefined;
      return { names: tool ? [...names, tool.name] : names, tool };
    }),
  );
  return toolRules.flatMap(([glob, { targets = {} }]) => {
    const matched = tools.filter(({ names }) => names.some((name) => matchesGlob(glob, name)));
    if (matched.length === 0 && glob !== "*") {
      const known = tools.flatMap(({ names }) => names);
      return `The rule "${glob}" under "tools" matches no tool.${suggestion(glob, known)}`;
    }
    const has = (tool: Tool | undefined, place: string) =>
      !tool || targetsOf(tool).some((each) => each.place === place && each.declared);
    return Object.keys(targets)
      .filter((place) => matched.length > 0 && !matched.some(({ tool }) => has(tool, place)))
      .map(
        (place) =>
          `The rule "${glob}" under "tools" has the target "${place}", which is no argument of any tool that it matches.`,
      );
  });
}

/** Warns of rules that can never match, once every server's tools are known. */
export async function reportDeadRules(config: Config, source: CallerView, log: Log): Promise<void> {
  const { upstreams, relays } = source.fleet;
  await Promise.all(upstreams.flatMap((upstream) => (upstream.offerFor(source.caller) ? [] : upstream.contacted)));
  // Not before the client's first request has had its turn.
  await new Promise((resolve) => setImmediate(resolve));
  // A server that has never answered may have the very tools that the rules are for.
  if (source.view.offers.size < upstreams.length) return;
  const tools = [...source.list(), ...[...relays.values()].map(({ tool }) => tool)];
  const inProfiles = [...config.profiles].flatMap(([name, grant]) =>
    deadRulesOf(grant, tools).map((problem) => `In the profile "${name}", ${problem}`),
  );
  for (const message of [...deadToolRules(config, source), ...inProfiles]) log({ level: "warn", message });
}
