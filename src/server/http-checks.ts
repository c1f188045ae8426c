import type { IncomingHttpHeaders } from "node:http";
import type { RpcError } from "../contract/failure.js";
import { decodeHeader, mirroredName } from "../mcp/headers.js";
import type { Request } from "../mcp/messages.js";
import { META, RPC } from "../mcp/revisions.js";
import { metaOf } from "./incoming.js";

const LOOPBACK = /^(localhost|127(\.\d{1,3}){3}|\[::1\])(:\d+)?$/i;

/** Whether a host, with or without a port, is this machine alone. */
export const isLoopback = (host: string): boolean => LOOPBACK.test(host) || host === "::1";

/** Why a request is from somewhere that must not reach a local server, such as a web page by DNS rebinding. */
export function foreignSource({ host = "", origin }: IncomingHttpHeaders): string | undefined {
  if (!isLoopback(host)) return "The Host header does not name this machine.";
  if (origin === undefined || isLoopback(origin.replace(/^https?:\/\//, ""))) return undefined;
  return "The Origin header names a page that may not use this server.";
}

/** The error for a 2026-07-28 request whose mirrored headers disagree with its body. */
export function headerMismatch(request: Request, headers: IncomingHttpHeaders): RpcError | undefined {
  const version = metaOf(request)[META.version];
  // A body without a version has an error of its own.
  if (version === undefined) return undefined;
  const name = mirroredName(request.method, request.params);
  const header =
    (headers["mcp-protocol-version"] !== version && "MCP-Protocol-Version") ||
    (headers["mcp-method"] !== request.method && "Mcp-Method") ||
    (name !== undefined && decodeHeader(headers["mcp-name"]) !== name && "Mcp-Name");
  if (!header) return undefined;
  return { code: RPC.headerMismatch, message: `The ${header} header is missing or does not match the request's body.` };
}
