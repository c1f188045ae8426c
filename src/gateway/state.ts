import { join } from "node:path";
import { lockFilePins } from "../catalog/pins/lock-file.js";
import type { PinStorage } from "../catalog/pins/pins.js";
import type { Store } from "../store/store.js";
import type { Config } from "./config/config.js";

/** What a config's gateways and commands share on disk. */
export interface State {
  readonly store: Store;
  readonly pins: PinStorage;
}

/** Opens a config's store and pins. Close the store when done. */
export async function openState(config: Config): Promise<State> {
  const { sqliteStore } = await import("../store/sqlite.js");
  return { store: sqliteStore(join(config.stateDir, "state.db")), pins: lockFilePins(config.lockFile) };
}
