import { openTrust, type TrustOptions } from "../catalog/trust.js";
import { InputError } from "../contract/failure.js";
import type { Grant } from "../contract/grant.js";
import type { Log } from "../contract/log.js";
import type { CreateSearch } from "../dispatch/builtins.js";
import { createDispatcher, type Dispatcher } from "../dispatch/dispatcher.js";
import { suggestion } from "../policy/dead-rules.js";
import type { OwnFiles } from "../policy/guards/own-files.js";
import { callerOfRun, confine } from "../run/confine.js";
import { charterOf } from "../run/journal.js";
import { type Service, serviceFor } from "../server/service.js";
import { Fleet } from "../upstream/fleet.js";
import { relayFor } from "../upstream/relay.js";
import { namesOf } from "../upstream/view.js";
import type { Config } from "./config/config.js";
import { ruleFor } from "./config/tool-rules.js";
import { reportDeadRules } from "./dead-rules.js";
import { openState, type State } from "./state.js";

/** How a gateway is used. */
export interface GatewayOptions {
  readonly log: Log;
  /** The profile of the local caller. */
  readonly profile?: string | undefined;
  /** The run that the local caller is held to, under the profile that the run was started with. */
  readonly run?: string | undefined;
  /** Whether it serves over HTTP, where callers' processes are capped and reaped. */
  readonly overHttp?: boolean;
}

/** The upstreams of one config, with the dispatcher in front of them. */
export interface Gateway extends State {
  readonly fleet: Fleet;
  readonly dispatcher: Dispatcher;
  readonly service: Service;
  /** Ends the upstreams, and then closes the store. */
  close(): Promise<void>;
}

const createSearch: CreateSearch = async (descriptors) =>
  (await import("../catalog/search/search.js")).createSearch(descriptors);

function profileOf({ profiles }: Config, name: string): Grant {
  const profile = profiles.get(name);
  if (profile) return profile;
  const known = [...profiles.keys()];
  throw new InputError(`There is no profile "${name}".${suggestion(name, known)} The config has: ${known.join(", ")}.`);
}

function ownFilesOf({ stateDir, file, lockFile, dir, servers }: Config): OwnFiles {
  const folders = servers.flatMap(({ launch }) => (launch.kind === "stdio" ? launch.cwd : []));
  return { folders: [stateDir], files: [lockFile, ...(file ? [file] : [])], bases: [...new Set([dir, ...folders])] };
}

/** The rules by which a config's definitions are judged. */
export function trustRulesOf(config: Config): Omit<TrustOptions, "pins" | "store" | "log"> {
  const { trust: mode, limits, refHosts, credentials, toolRules, maxNameLength } = config;
  return {
    mode,
    limits,
    refHosts,
    credentials,
    isVolatile(spec, name) {
      const { volatile, description } = ruleFor(toolRules, namesOf({ spec }, name, maxNameLength));
      return volatile ?? description !== undefined;
    },
  };
}

/** Starts a config's upstreams, without waiting for them, and puts the dispatcher in front. */
export async function openGateway(
  config: Config,
  { log, profile = "default", run, overHttp = false }: GatewayOptions,
): Promise<Gateway> {
  const { limits, maxNameLength, toolRules, credentials } = config;
  const { store, pins } = await openState(config);
  const charter = run === undefined ? undefined : await charterOf(store, run);
  const grant = profileOf(config, charter?.profile ?? profile);
  const caller = charter ? callerOfRun(charter.id) : `local:${profile}`;
  const trust = await openTrust({ ...trustRulesOf(config), pins, store, log });
  const surroundings = {
    trust,
    store,
    limits,
    log,
    maxNameLength,
    ruleFor: (names: readonly string[]) => ruleFor(toolRules, names),
  };
  const fleet = new Fleet(config.servers, surroundings, { reap: overHttp, soleCaller: caller });
  const tools = fleet.viewOf(caller);
  const gateway = { grant, ownFiles: ownFilesOf(config), auditDays: config.audit.retentionDays, createSearch };
  const free = createDispatcher({ tools, caller, store, limits, credentials, onLog: log, gateway });
  const dispatcher = charter ? confine(free, charter) : free;
  void reportDeadRules(config, tools, log);
  return {
    store,
    pins,
    fleet,
    dispatcher,
    service: serviceFor(dispatcher, relayFor(tools)),
    async close() {
      trust.close();
      await fleet.close();
      await store.close();
    },
  };
}
