// Headless Chromium, from CHROMIUM or PATH, kept off the network.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";

const onPath = (process.env.PATH ?? "")
  .split(delimiter)
  .flatMap((folder) => ["chromium", "chromium-browser"].map((name) => join(folder, name)));

/** Where Chromium is, if it is installed. */
export const CHROMIUM = process.env.CHROMIUM || onPath.find((path) => existsSync(path));

const QUIET = ["gpu", "quic", "background-networking", "component-update", "sync"].map((what) => `--disable-${what}`);

export const launch = () => chromium.launch({ executablePath: CHROMIUM, args: [...QUIET, "--no-first-run"] });
