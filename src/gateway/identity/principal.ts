import type { Charter } from "../../run/journal.js";
import type { Standing } from "../../server/http-endpoint.js";

/** A caller, and what it is held to. */
export interface Principal {
  readonly caller: string;
  readonly profile: string;
  /** The run that it is confined to. */
  readonly charter?: Charter | undefined;
}

/** What a good credential proves. */
export interface Proof extends Principal {
  standing(): Standing;
}

/** Why a credential was not accepted. The message goes to whoever sent it, in a header, so it quotes nothing of theirs. */
export class Rejection {
  /** 401 for a bad credential, 403 for a good one that may do nothing, and 503 when there is no telling. */
  readonly status: 401 | 403 | 503;
  readonly message: string;

  constructor(status: Rejection["status"], message: string) {
    this.status = status;
    this.message = message;
  }
}

/** Judges one kind of credential: at once if it is known, so that most requests wait for nothing. */
export type Verifier = (token: string) => Proof | Rejection | Promise<Proof | Rejection>;
