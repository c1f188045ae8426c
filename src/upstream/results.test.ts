import { expect, test } from "vitest";
import { relayedReply, toolReply } from "./results.js";

test.each([toolReply, relayedReply])("a server cannot speak under toolpact/ in _meta: %o", (replyTo) => {
  const _meta = { "toolpact/replayed": true, "example/trace": "kept" };
  const passed = JSON.stringify(replyTo({ content: [], _meta }, (uri) => uri));
  expect(passed).toContain('"_meta":{"example/trace":"kept"}');
});
