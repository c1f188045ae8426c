/** The revision without a handshake, in which each request says who is asking. */
export const MODERN = "2026-07-28";

/** The newest revision with the `initialize` handshake. */
export const LATEST_LEGACY = "2025-11-25";

/** The only revision that allows JSON-RPC batches. */
export const BATCHING = "2025-03-26";

/** The revisions with the `initialize` handshake, newest first. */
export const LEGACY: readonly string[] = [LATEST_LEGACY, "2025-06-18", BATCHING, "2024-11-05"];

/** Every revision that Toolpact speaks, newest first. */
export const REVISIONS: readonly string[] = [MODERN, ...LEGACY];

/** Members of `_meta` with this prefix describe one hop, so they are not passed on. */
export const HOP_PREFIX = "io.modelcontextprotocol/";

/** The members of `_meta` that 2026-07-28 reserves. */
export const META = {
  version: "io.modelcontextprotocol/protocolVersion",
  clientInfo: "io.modelcontextprotocol/clientInfo",
  capabilities: "io.modelcontextprotocol/clientCapabilities",
  logLevel: "io.modelcontextprotocol/logLevel",
  serverInfo: "io.modelcontextprotocol/serverInfo",
  subscription: "io.modelcontextprotocol/subscriptionId",
} as const;

/** The error codes of JSON-RPC and MCP. Toolpact invents none. */
export const RPC = {
  parseError: -32700,
  invalidRequest: -32600,
  methodNotFound: -32601,
  invalidParams: -32602,
  internalError: -32603,
  /** Handshake revisions only. */
  resourceNotFound: -32002,
  headerMismatch: -32020,
  missingCapability: -32021,
  unsupportedVersion: -32022,
  /** 2025-11-25 only. */
  urlElicitation: -32042,
} as const;

const LOG_LEVELS: readonly unknown[] = [
  "debug",
  "info",
  "notice",
  "warning",
  "error",
  "critical",
  "alert",
  "emergency",
];

/** A log level's place from `debug` up, or -1 for anything else. */
export const severityOf = (level: unknown): number => LOG_LEVELS.indexOf(level);
