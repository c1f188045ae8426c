import { expect, test } from "vitest";
import { fence } from "./fence.js";
import { createMarkers } from "./markers.js";

const secret = new Uint8Array(32).fill(1);
const markers = createMarkers(secret);

test("ids are well formed and new, and another process knows them, across batches", () => {
  const ids = Array.from({ length: 1500 }, () => markers.issue());
  const other = createMarkers(secret);
  expect(new Set(ids).size).toBe(ids.length);
  expect(ids.filter((id) => !/^[\w-]{16}$/.test(id) || !other.foundIn(fence("", "t", id)))).toEqual([]);
});

test("either tag is found alone, however it is escaped", () => {
  for (const tag of fence("", "fs__read", markers.issue()).split("\n\n")) {
    const once = JSON.stringify(tag);
    const spellings = [tag, once, JSON.stringify(once), tag.replaceAll('"', "\\u0022").replaceAll("<", "\\u003c")];
    expect(spellings.map(markers.foundIn)).toEqual([true, true, true, true]);
  }
});

test("look-alikes, other secrets and bare handles are not markers", () => {
  const id = markers.issue();
  const altered = `${id.slice(0, -1)}${id.endsWith("A") ? "B" : "A"}`;
  const foreign = createMarkers(new Uint8Array(32)).issue();
  for (const madeUp of ["AAAAAAAAAAAA", "AAAAAAAAAAAAAAAA", altered, foreign]) {
    expect(markers.foundIn(fence("x", "t", madeUp))).toBe(false);
  }
  expect(markers.foundIn(JSON.stringify({ handle: id }))).toBe(false);
});

test("a real marker is found among many look-alikes", () => {
  const decoys = '<a id="AAAAAAAAAAAAAAAA">'.repeat(1000);
  expect(markers.foundIn(decoys + fence("x", "t", markers.issue()) + decoys)).toBe(true);
});
