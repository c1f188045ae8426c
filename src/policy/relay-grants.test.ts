import { expect, test } from "vitest";
import { spy } from "../../test/authority/rig.js";
import { isGranted } from "./grants.js";

test("under a scope, which cannot limit them, a server's resources must be granted by name", () => {
  const relay = spy("read", { effect: "read", needs: ["up:resources"], origin: { kind: "relay", descriptor: {} } });
  const scope = { doc: ["a"] };
  const grants = [{ allow: ["*"] }, { allow: ["*"], scope }, { allow: ["up:resources"], scope }];
  expect(grants.map((grant) => isGranted([grant], relay))).toEqual([true, false, true]);
});
