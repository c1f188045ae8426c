import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { InputError, messageOf } from "../contract/failure.js";
import { foreignSource, isLoopback } from "./http-checks.js";
import { HttpEndpoint, turnAway } from "./http-endpoint.js";
import type { Service } from "./service.js";
import type { Serving } from "./stdio.js";

const PATH = /^\/mcp\/?(\?|$)/;
const DRAIN_MS = 10_000;
/** Longer than clients and load balancers keep an idle connection, so that they never reuse one that is closing. */
const KEEP_ALIVE_MS = 75_000;

/** Where to listen. Port 0 picks a free one. */
export interface Address {
  readonly host: string;
  readonly port: number;
}

/** Serves Streamable HTTP at `/mcp`. Rejects with an {@link InputError} if it cannot listen. */
export async function serveHttp(
  service: Service,
  { host, port }: Address,
): Promise<Serving & { readonly url: string }> {
  if (!isLoopback(host)) {
    throw new InputError(`Will not listen on ${host}: anyone who reached it could call your tools. Use 127.0.0.1.`);
  }
  const endpoint = new HttpEndpoint(service.setting.limits);
  const identity = { service };
  const server = createServer({ keepAliveTimeout: KEEP_ALIVE_MS }, (request, response) => {
    const foreign = foreignSource(request.headers);
    if (foreign) turnAway(response, 403, foreign);
    else if (PATH.test(request.url ?? "")) endpoint.handle(request, response, identity);
    else turnAway(response, 404, "The MCP endpoint is /mcp.");
  });
  await once(server.listen(port, host), "listening").catch((error: unknown) => {
    throw new InputError(`Cannot listen on ${host}:${port}: ${messageOf(error)}. Choose another port with --http.`);
  });

  let stop: () => void;
  const closed = new Promise<void>((resolve) => {
    stop = resolve;
  }).then(async () => {
    const ended = once(server.close(), "close");
    await Promise.race([endpoint.drain(), sleep(DRAIN_MS, undefined, { ref: false })]);
    endpoint.close();
    // The last answers have been handed to their sockets, and get a moment to leave.
    await Promise.race([ended, sleep(50)]);
    server.closeAllConnections();
  });
  return {
    url: `http://${host.includes(":") ? `[${host}]` : host}:${(server.address() as AddressInfo).port}/mcp`,
    closed,
    close() {
      stop();
      return closed;
    },
  };
}
