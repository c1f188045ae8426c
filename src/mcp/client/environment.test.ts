import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { INHERITED } from "./environment.js";

it("inherits exactly the variables that the manual names", () => {
  const page = readFileSync(new URL("../../../docs/upstreams.md", import.meta.url), "utf8");
  const rows = page.split("## Environment")[1].split("\n## ")[0].match(/^\|.*/gm).join("");
  expect([...rows.matchAll(/`(.+?)`/g)].map(([, name]) => name).sort()).toEqual([...INHERITED].sort());
});
