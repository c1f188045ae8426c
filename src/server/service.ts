import type { Grants, Relay } from "../contract/relay.js";
import type { Setting } from "../dispatch/call.js";
import type { Dispatcher } from "../dispatch/dispatcher.js";

/** What one caller is served: its dispatcher and, in a gateway, the rest of what its upstreams offer. */
export interface Service {
  readonly setting: Setting;
  readonly grants: Grants;
  readonly relay: Relay | undefined;
}

/** The service for a dispatcher alone. */
export function serviceFor(dispatcher: Dispatcher): Service {
  const { setting } = dispatcher;
  return { setting, relay: undefined, grants: (tool) => setting.toolbox.grants(tool) };
}
