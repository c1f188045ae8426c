// Bundles the package into dist/. Pass --no-types to skip the declaration files.
import { execFileSync } from "node:child_process";
import { chmodSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { build } from "esbuild";

const manifest = JSON.parse(readFileSync("package.json", "utf8"));

// These ship hundreds of small modules, and loading them one by one takes longer than all the rest of start-up.
const BUNDLED = ["typebox", "zod"];

/** Each export's source file follows from where its declarations land. */
const libraryEntries = Object.values(manifest.exports)
  .filter((entry) => entry.types)
  .map((entry) => ({
    in: entry.types.replace(/^\.\/dist\/types\/(.*)\.d\.ts$/, "src/$1.ts"),
    out: entry.default.replace(/^\.\/dist\/(.*)\.js$/, "$1"),
  }));

rmSync("dist", { recursive: true, force: true });
await build({
  entryPoints: [...libraryEntries, { in: "src/cli/main.ts", out: "cli" }],
  outdir: "dist",
  bundle: true,
  splitting: true,
  format: "esm",
  platform: "node",
  target: "node20",
  external: Object.keys({ ...manifest.dependencies, ...manifest.peerDependencies }).filter(
    (name) => !BUNDLED.includes(name),
  ),
  define: { PACKAGE_VERSION: JSON.stringify(manifest.version) },
  logLevel: "warning",
});
chmodSync("dist/cli.js", 0o755);

await build({
  entryPoints: ["main.tsx", "main.css", "index.html", "icon.svg"].map((file) => `src/console/page/${file}`),
  outdir: "dist/console",
  bundle: true,
  minify: true,
  format: "esm",
  target: "es2023",
  loader: { ".html": "copy", ".svg": "copy" },
  logLevel: "warning",
});

const licenceOf = (name) => readFileSync(`node_modules/${name}/${name === "typebox" ? "license" : "LICENSE"}`, "utf8");
const licences = [...BUNDLED, "preact"].map((name) => `${name}\n\n${licenceOf(name)}`);
writeFileSync("dist/BUNDLED-LICENSES.txt", licences.join("\n\n"));

if (!process.argv.includes("--no-types")) {
  execFileSync(process.execPath, ["node_modules/typescript/bin/tsc", "--emitDeclarationOnly"], { stdio: "inherit" });
}
