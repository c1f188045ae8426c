import { stringifyJson } from "../../contract/json.js";
import type { Limits } from "../../contract/limits.js";
import type { HttpLaunch } from "../../contract/server-spec.js";
import { readMessage } from "../messages.js";
import { isEventStream, lossFrom, lossFromStatus, readEvents, sendHttp } from "./http-request.js";
import type { Link, LinkEvents, Loss } from "./link.js";

/** The deprecated HTTP+SSE transport: one stream brings every message, and its first event says where to post. */
export function sseLink({ url, headers }: HttpLaunch, limits: Limits, events: LinkEvents): Link {
  const lifetime = new AbortController();
  const { signal } = lifetime;
  let announce: (endpoint: string) => void;
  /** Resolves to where to post. Once the handshake's last message is sent, it waits for that too. */
  let endpoint = new Promise<string>((resolve) => {
    announce = resolve;
  });

  function onEvent(data: string, type: string): void {
    if (type === "message") for (const message of [readMessage(data, limits.jsonDepth)].flat()) events.message(message);
    if (type !== "endpoint") return;
    const target = URL.canParse(data, url) ? new URL(data, url) : undefined;
    // The configured headers hold credentials, which must not go to another origin on the server's say-so.
    if (target?.origin === new URL(url).origin) announce(target.href);
    else events.closed("it named an endpoint on another origin");
  }

  async function listen(): Promise<string> {
    const response = await sendHttp(url, {
      method: "GET",
      headers: { ...headers, accept: "text/event-stream" },
      signal,
    });
    if (!isEventStream(response)) return response.body.dump().then(() => lossFromStatus(response.statusCode).reason);
    await readEvents(response, limits, onEvent);
    return "it closed its stream";
  }

  async function post(body: string): Promise<Loss | undefined> {
    const request = { method: "POST", headers: { ...headers, "content-type": "application/json" }, body } as const;
    const response = await sendHttp(await endpoint, { ...request, signal: AbortSignal.timeout(600_000) });
    await response.body.dump();
    if (response.statusCode === 404) return { reason: "it forgot its session", delivered: false, kind: "expired" };
    return response.statusCode < 300 ? undefined : lossFromStatus(response.statusCode);
  }

  listen().then(events.closed, (error: unknown) => events.closed(lossFrom(error).reason));
  return {
    streams: false,
    send(message, id) {
      const sending = post(stringifyJson(message))
        .catch(lossFrom)
        .then((loss) => loss && id !== undefined && events.lost(id, loss));
      const target = endpoint;
      if (message.method === "notifications/initialized") endpoint = sending.then(() => target);
    },
    release() {},
    established() {},
    close: async () => lifetime.abort(),
  };
}
