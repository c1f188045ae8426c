import { createServer } from "node:http";
import { describe, expect, test } from "vitest";
import { lossFrom } from "../../src/mcp/client/http-request.js";
import { scriptedUpstream } from "../world/upstream.js";
import { listen } from "../world/world.js";
import { connectTo } from "./authority.js";

const serve = async (handle) => `http://127.0.0.1:${await listen(createServer(handle))}/mcp`;

/** An HTTP+SSE server, which answers every request with the same result. */
function sseServer(endpoint = "/messages") {
  let stream;
  return serve(async (request, response) => {
    if (request.method === "GET") {
      stream = response.writeHead(200, { "content-type": "text/event-stream" });
      return stream.write(`event: endpoint\ndata: ${endpoint}\n\n`);
    }
    if (request.url !== "/messages") return response.writeHead(405).end();
    const { id } = JSON.parse((await request.toArray()).join(""));
    const reply = { jsonrpc: "2.0", id, result: { protocolVersion: "2024-11-05" } };
    if (id) stream.write(`data: ${JSON.stringify(reply)}\n\n`);
    response.writeHead(202).end();
  });
}

describe("Streamable HTTP", () => {
  test("lets its own headers replace the config's, in any case", async () => {
    const seen = [];
    const http = ({ headersDistinct }) => void seen.push(headersDistinct);
    const { entry } = await scriptedUpstream({ era: "modern", transport: "http", http });
    await connectTo({ ...entry, headers: { "Content-Type": "text/plain", "X-Team": "a" } });
    expect(seen).toMatchObject([{ "content-type": ["application/json"], "x-team": ["a"] }]);
  });

  test("follows a redirect within the origin, and no other", async () => {
    const visits = [];
    const other = await serve((request, response) => visits.push(request.url) && response.end());
    const moved = { location: "/moved" };
    const http = ({ url }, response) => url === "/mcp" && response.writeHead(307, moved).end();
    const { entry } = await scriptedUpstream({ era: "modern", transport: "http", http });
    const { call } = await connectTo({ ...entry, headers: { Authorization: "Bearer dummy" } });
    expect(await call()).toBe("ok");
    moved.location = other;
    expect([await call(), visits]).toMatchObject([{ status: 307, delivered: false }, []]);
  });

  test("suggests no login for a server with an Authorization header", async () => {
    const url = await serve((_request, response) => response.writeHead(401).end());
    await expect(connectTo({ url, headers: { Authorization: "Bearer dummy" } })).rejects.toThrow(/were refused$/);
  });

  test.each([
    [{ code: "ECONNREFUSED" }, false],
    [{ code: "EHOSTUNREACH", syscall: "connect" }, false],
    [{ code: "UNABLE_TO_VERIFY_LEAF_SIGNATURE" }, false],
    [{ code: "ERR_TLS_CERT_ALTNAME_INVALID" }, false],
    [{ code: "EHOSTUNREACH", syscall: "read" }, true],
    [{ code: "ERR_SSL_DECRYPTION_FAILED_OR_BAD_RECORD_MAC" }, true],
    [undefined, true],
  ])("after %j, that a request may have run is %s", (error, delivered) => {
    expect(lossFrom(error).delivered).toBe(delivered);
  });
});

describe("HTTP+SSE", () => {
  test("is fallen back on", async () => {
    expect(await (await connectTo({ url: await sseServer() })).call()).toBe("ok");
  });

  test("posts to no other origin", async () => {
    const url = await sseServer(await serve((_request, response) => response.end()));
    await expect(connectTo({ url, sse: true })).rejects.toThrow("another origin");
  });

  test("asks for a login when only its stream answers 401", async () => {
    const url = await serve(({ method }, response) => response.writeHead(method === "GET" ? 401 : 405).end());
    await expect(connectTo({ url })).rejects.toThrow('Run "toolpact login up"');
    await expect(connectTo({ url }, { name: "my mail" })).rejects.toThrow(`Run "toolpact login 'my mail'"`);
  });
});
