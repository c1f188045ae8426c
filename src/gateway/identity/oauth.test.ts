import { createServer } from "node:http";
import { exportJWK, generateKeyPair, SignJWT } from "jose";
import { expect, onTestFinished, test, vi } from "vitest";
import { listen } from "../../../test/world/upstream.js";
import { tokenVerifier } from "./oauth.js";

test("a token's verdict is not remembered past its expiry", async () => {
  const { publicKey, privateKey } = await generateKeyPair("ES256");
  const keys = JSON.stringify({ keys: [await exportJWK(publicKey)] });
  const issuer = `http://127.0.0.1:${await listen(createServer((_, response) => response.end(keys)))}`;
  const auth = { audience: "tools", jwksUri: `${issuer}/keys` };
  const exp = Math.floor(Date.now() / 1000) + 600;
  const token = await new SignJWT({ iss: issuer, aud: "tools", sub: "ann", exp })
    .setProtectedHeader({ alg: "ES256" })
    .sign(privateKey);
  const verify = tokenVerifier(issuer, () => auth, vi.fn());
  expect(await verify(token)).toMatchObject({ profile: "default" });

  vi.setSystemTime(exp * 1000);
  onTestFinished(() => vi.useRealTimers());
  expect(await verify(token)).toMatchObject({ status: 401 });
});
