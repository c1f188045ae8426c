import type { AuditRow } from "./audit.js";

type Eventually<Value> = Value | Promise<Value>;

/** A stored record: JSON text, and when it expires. */
export interface StoredRecord {
  readonly value: string;
  readonly expiresAt: number | null;
}

/** What one commit writes. */
export interface Changes {
  /** `null` deletes the record. */
  readonly records: ReadonlyMap<string, StoredRecord | null>;
  readonly audit: readonly AuditRow[];
}

/** One commit's work. */
export interface Batch {
  /** The records to lock and read. */
  readonly keys: readonly string[];
  /** Turns the records that exist into changes. It does not throw, and may be called again if the commit is retried. */
  apply(records: ReadonlyMap<string, StoredRecord>): Changes & { readonly flush: boolean };
}

/** What a database must do to hold a store. It knows no policy, and returns expired records like any other. */
export interface Backend {
  /** Reads, applies and writes in one transaction that no other process can interleave with. */
  commit(batch: Batch): Eventually<void>;
  read(key: string): Eventually<StoredRecord | undefined>;
  /** In key order. */
  list(prefix: string): Eventually<[key: string, record: StoredRecord][]>;
  auditRows(after: number, limit: number): Eventually<AuditRow[]>;
  /** Deletes the records that expired by `now`. */
  deleteExpired(now: number): Eventually<void>;
  /** Deletes records under a prefix, soonest to expire first, until the rest fit in `bytes`. */
  shrink(prefix: string, bytes: number): Eventually<void>;
  /** Deletes the audit rows up to and including `seq`. */
  deleteAudit(seq: number): Eventually<void>;
  close(): Eventually<void>;
}

/** A key as a database holds it. Drivers end a string at U+0000 and replace lone surrogates, which would merge keys. */
export const encodeKey = (key: string): string => JSON.stringify(key).slice(1, -1);

/** The key that {@link encodeKey} was given. */
export const decodeKey = (stored: string): string => JSON.parse(`"${stored}"`);
