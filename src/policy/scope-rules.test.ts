import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { scratchFolder } from "../../test/scratch-folder.js";
import { matcherFor } from "./scope-rules.js";

test("a folder takes no relative path, even one that leads into it from the gateway's own", () => {
  const [{ dir, write }, before] = [scratchFolder(), process.cwd()];
  symlinkSync(write("docs/a.txt", ""), join(dir, "link"));
  process.chdir(dir);
  onTestFinished(() => process.chdir(before));
  const { allows } = matcherFor({ under: join(dir, "docs") });
  expect([join(dir, "link"), "link"].map(allows)).toEqual([true, false]);
});
