// The behaviour of a scripted MCP server, whatever its transport.
const SUBSCRIPTION = "io.modelcontextprotocol/subscriptionId";
const LISTS = {
  "tools/list": "tools",
  "prompts/list": "prompts",
  "resources/list": "resources",
  "resources/templates/list": "resourceTemplates",
};

/** A result with one text block. */
export const text = (value) => ({ content: [{ type: "text", text: value }] });

/** A descriptor with no annotations, which makes it a write. */
export const tool = (name, properties = {}, more = {}) => ({
  name,
  description: `Does the ${name} job and reports what it did.`,
  inputSchema: { type: "object", properties },
  ...more,
});

/** A read-only descriptor. */
export const reader = (name, properties = {}, more = {}) =>
  tool(name, properties, { annotations: { readOnlyHint: true }, ...more });

/** Return this from a handler to leave the request unanswered. */
export const SILENCE = Symbol("silence");

function defaultResult(script, { id, method, params }, peer) {
  const modern = script.era === "modern";
  const { instructions } = script;
  const capabilities = script.capabilities ?? {
    tools: { listChanged: true },
    logging: {},
    ...(script.prompts && { prompts: { listChanged: true }, completions: {} }),
    ...((script.resources || script.resourceTemplates) && { resources: { listChanged: true, subscribe: true } }),
  };
  if (method === "server/discover" && modern) return { supportedVersions: ["2026-07-28"], capabilities, instructions };
  if (method === "initialize" && !modern) {
    const serverInfo = { name: "scripted", version: "1" };
    return { protocolVersion: script.revision ?? "2025-11-25", capabilities, instructions, serverInfo };
  }
  if (method === "subscriptions/listen" && modern) {
    // Over HTTP, several clients may use one id.
    peer.listening.set(peer, { id, filter: params.notifications, peer });
    peer.notify("notifications/subscriptions/acknowledged", { ...params, _meta: { [SUBSCRIPTION]: id } });
    return SILENCE;
  }
  if (LISTS[method]) return { [LISTS[method]]: script[LISTS[method]] ?? [] };
  if (method === "tools/call") {
    const does = script.calls?.[params.name];
    return does ? does(params.arguments, peer) : text(`${params.name} ran with ${JSON.stringify(params.arguments)}`);
  }
  if (method === "prompts/get") return { messages: [{ role: "user", content: { type: "text", text: params.name } }] };
  if (method === "resources/read") return { contents: [{ uri: params.uri, text: `body of ${params.uri}` }] };
  if (!modern && /^(ping|logging\/setLevel|resources\/(un)?subscribe)$/.test(method)) return {};
  throw { code: -32601, message: "Method not found" };
}

/**
 * One conversation with the gateway: a process, or an HTTP session. `write` sends a line that belongs to no request.
 * A handler gets a `peer`, returns a result or a string, and throws `{ code, message }` for a JSON-RPC error.
 */
export function converse(script, write, extras = {}) {
  const asked = new Map();
  const listening = new Map();
  let lastId = 0;

  function peerFor(request, raw) {
    const send = (message) => raw(JSON.stringify({ jsonrpc: "2.0", ...message }));
    const notify = (method, params) => send({ method, params });
    return {
      ...extras,
      request,
      listening,
      raw,
      send,
      notify,
      progress: (progress) =>
        notify("notifications/progress", { progressToken: request.params._meta?.progressToken, progress }),
      /** Makes a request of the client, as a handshake-era server does. Resolves to the whole response. */
      ask: (method, params) =>
        new Promise((resolve) => {
          asked.set(`ask-${++lastId}`, resolve);
          send({ id: `ask-${lastId}`, method, params });
        }),
    };
  }

  const own = peerFor(undefined, write);
  return {
    ...own,
    /** Sends a change notice the way that the era has for it. */
    announce(method, params) {
      if (script.era !== "modern") return own.notify(method, params);
      const list = /^notifications\/(\w+)\/list_changed$/.exec(method)?.[1];
      for (const { id, filter, peer } of listening.values()) {
        const wanted = list ? filter[`${list}ListChanged`] : filter.resourceSubscriptions?.includes(params.uri);
        if (wanted) peer.notify(method, { ...params, _meta: { [SUBSCRIPTION]: id } });
      }
    },
    async receive(message, raw = write) {
      if (!message.method) return asked.get(message.id)?.(message);
      if (message.id === undefined) return;
      const request = { params: {}, ...message };
      const peer = peerFor(request, raw);
      const usual = () => defaultResult(script, request, peer);
      try {
        const handler = script.on?.[message.method];
        const returned = await (handler ? handler(request.params, peer, usual) : usual());
        if (returned === SILENCE) return SILENCE;
        const result = typeof returned === "string" ? text(returned) : returned;
        peer.send({ id: message.id, result: script.era === "modern" ? { resultType: "complete", ...result } : result });
      } catch (error) {
        peer.send({ id: message.id, error: { code: error.code ?? -32603, message: error.message, data: error.data } });
      }
    },
  };
}
