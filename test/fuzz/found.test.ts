// What fuzzing has found, each as small as it can be made.
import { expect, test } from "vitest";
import { checkCard } from "../../src/run/card.js";
import { CARD } from "./samples.js";

test("an object with a member named toString, where a number belongs, is a wrong type like any other", () => {
  expect(() => checkCard({ ...CARD, budget: { calls: { toString: 0 } } })).toThrow(/calls.*; got an object/);
});
