import { execFile } from "node:child_process";
import { existsSync, lstatSync, readlinkSync, realpathSync } from "node:fs";
import { homedir } from "node:os";
import { basename, delimiter, dirname, join, resolve } from "node:path";
import { promisify } from "node:util";
import type { Sandbox, StdioLaunch } from "../contract/server-spec.js";
import { Unavailable } from "../mcp/client/connect.js";
import { isInside } from "../policy/paths.js";

/** What any program needs in order to start. Of /etc, only what holds no secret. */
const SYSTEM = ["/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64", "/nix/store"];
const SYSTEM_CONFIG = [
  "alternatives ld.so.cache ld.so.conf ld.so.conf.d localtime passwd group nsswitch.conf hosts resolv.conf",
  "ssl/certs ssl/openssl.cnf ca-certificates pki/tls/certs pki/ca-trust",
].flatMap((names) => names.split(" ").map((name) => `/etc/${name}`));

// A session of its own would take the server out of the process group that the gateway ends. It has no terminal to
// protect, since the gateway has already started it in a new session.
const ISOLATION = ["--unshare-all", "--die-with-parent", "--cap-drop", "ALL", "--proc", "/proc", "--dev", "/dev"];

function onPath(command: string, path: string | undefined, cwd: string): string | undefined {
  const places = command.includes("/")
    ? [resolve(cwd, command)]
    : (path ?? "").split(delimiter).map((folder) => resolve(folder, command));
  return places.find((place) => existsSync(place));
}

/** A program in `<prefix>/bin` keeps its libraries in `<prefix>/lib`. Nothing else of the prefix is shown. */
function installationOf(program: string): string[] {
  return [program, realpathSync(program)].flatMap((file) =>
    basename(dirname(file)) === "bin" ? [dirname(file), join(file, "../../lib")] : [realpathSync(file)],
  );
}

function systemMounts(): string[] {
  return [...SYSTEM.filter(existsSync), ...SYSTEM_CONFIG].flatMap((path) =>
    SYSTEM.includes(path) && lstatSync(path).isSymbolicLink()
      ? ["--symlink", readlinkSync(path), path]
      : ["--ro-bind-try", path, path],
  );
}

interface Mount {
  readonly flag: string;
  readonly path: string;
}

/** Where a real path shows up inside the sandbox. A mount may reach it through a link. */
function appearances(target: string, mounts: readonly Mount[]): string[] {
  if (!existsSync(target)) return [];
  const real = realpathSync(target);
  return mounts.flatMap(({ path }) => {
    const root = realpathSync(path);
    return isInside(root, real) ? [join(path, real.slice(root.length))] : [];
  });
}

function argumentsFor(
  launch: StdioLaunch,
  { read, write, network, hidden, readOnly }: Sandbox,
  program: string,
): string[] {
  const missing = [...read, ...write].find((path) => !existsSync(path));
  if (missing) throw new Unavailable(`its sandbox names "${missing}", which does not exist`);
  const isSystem = (path: string) => SYSTEM.some((root) => isInside(root, path));
  const own = installationOf(program).filter((path) => existsSync(path) && !isSystem(path));
  // The shallowest first, so that a deeper rule is not covered over.
  const mounts: Mount[] = [
    ...[...own, ...read].map((path) => ({ flag: "--ro-bind", path })),
    ...write.map((path) => ({ flag: "--bind", path })),
  ].sort((a, b) => a.path.length - b.path.length);
  const secret = mounts.find(({ path }) =>
    hidden.some((folder) => existsSync(folder) && isInside(realpathSync(folder), realpathSync(path))),
  );
  if (secret) throw new Unavailable(`its sandbox names "${secret.path}", which is in the gateway's state folder`);
  const writable = mounts.filter(({ flag }) => flag === "--bind");
  return [
    ...ISOLATION,
    ...(network ? ["--share-net"] : []),
    ...["/tmp", launch.env.HOME ?? homedir()]
      .filter((folder) => folder !== "/")
      .flatMap((folder) => ["--tmpfs", folder]),
    ...systemMounts(),
    ...["--dir", launch.cwd],
    ...mounts.flatMap(({ flag, path }) => [flag, path, path]),
    ...readOnly.flatMap((file) => appearances(file, writable).flatMap((place) => ["--ro-bind", file, place])),
    ...hidden
      .flatMap((folder) =>
        appearances(folder, [...mounts, ...SYSTEM.filter(existsSync).map((path) => ({ flag: "", path }))]),
      )
      .flatMap((place) => ["--tmpfs", place]),
    ...["--chdir", launch.cwd],
  ];
}

/** A launch that runs inside bubblewrap. Throws {@link Unavailable} where that cannot be, so that it does not run at all. */
export async function sandboxed(launch: StdioLaunch, sandbox: Sandbox): Promise<StdioLaunch> {
  const bwrap = process.platform === "linux" ? onPath("bwrap", process.env.PATH, "/") : undefined;
  if (!bwrap) throw new Unavailable('its "sandbox" needs Linux with bubblewrap (bwrap) on the PATH');
  const program = onPath(launch.command, launch.env.PATH ?? process.env.PATH, launch.cwd);
  if (!program) throw new Unavailable(`its command "${launch.command}" was not found`);
  const flags = argumentsFor(launch, sandbox, program);
  // Tried first, so that a kernel which forbids namespaces is named as the cause.
  await promisify(execFile)(bwrap, [...flags, "/bin/sh", "-c", ":"]).catch(({ stderr }: { stderr?: string }) => {
    throw new Unavailable("its sandbox cannot be set up on this machine", { detail: String(stderr).trim() });
  });
  const command = basename(dirname(program)) === "bin" ? program : realpathSync(program);
  return { ...launch, command: bwrap, args: [...flags, "--", command, ...launch.args] };
}
