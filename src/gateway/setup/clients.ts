import { posix, win32 } from "node:path";
import { type Environment, homeOf } from "../config/places.js";

/** Where a client keeps one list of servers. */
export interface Place {
  readonly file: string;
  /** The keys that lead to the servers. */
  readonly path: readonly string[];
  /** Whether it is for this project alone. */
  readonly isProject: boolean;
}

interface Folders {
  readonly home: string;
  /** The XDG config folder, which some clients use on every system. */
  readonly config: string;
  /** Where the system keeps the settings of desktop programs. */
  readonly apps: string;
  readonly env: Environment;
  readonly platform: NodeJS.Platform;
}

/** An MCP client whose servers can be imported. */
export interface Client {
  readonly id: string;
  readonly title: string;
  /** How it writes a reference to an environment variable, if it can. */
  readonly syntax: "none" | "shell" | "bare" | "editor" | "braces";
  readonly key: string;
  /** Its files, each as the parts of its path. */
  readonly user: (folders: Folders) => readonly (readonly string[])[];
  readonly project?: readonly string[];
}

/** The clients that `init` knows. */
export const CLIENTS: readonly Client[] = [
  {
    id: "claude-desktop",
    title: "Claude Desktop",
    syntax: "none",
    key: "mcpServers",
    user: ({ apps }) => [[apps, "Claude", "claude_desktop_config.json"]],
  },
  {
    id: "claude-code",
    title: "Claude Code",
    syntax: "shell",
    key: "mcpServers",
    user: ({ home, env }) => [[env.CLAUDE_CONFIG_DIR || home, ".claude.json"]],
    project: [".mcp.json"],
  },
  {
    id: "cursor",
    title: "Cursor",
    syntax: "editor",
    key: "mcpServers",
    user: ({ home }) => [[home, ".cursor", "mcp.json"]],
    project: [".cursor/mcp.json"],
  },
  {
    id: "vscode",
    title: "VS Code",
    syntax: "editor",
    key: "servers",
    user: ({ apps }) => ["Code", "Code - Insiders"].map((edition) => [apps, edition, "User", "mcp.json"]),
    project: [".vscode/mcp.json"],
  },
  {
    id: "codex",
    title: "Codex",
    syntax: "none",
    key: "mcp_servers",
    user: ({ home, env }) => [env.CODEX_HOME ? [env.CODEX_HOME, "config.toml"] : [home, ".codex", "config.toml"]],
    project: [".codex/config.toml"],
  },
  {
    id: "gemini",
    title: "Gemini CLI",
    syntax: "bare",
    key: "mcpServers",
    user: ({ home }) => [[home, ".gemini", "settings.json"]],
    project: [".gemini/settings.json"],
  },
  {
    id: "windsurf",
    title: "Windsurf",
    syntax: "editor",
    key: "mcpServers",
    user: ({ home }) => [[home, ".codeium", "windsurf", "mcp_config.json"]],
  },
  {
    id: "zed",
    title: "Zed",
    syntax: "none",
    key: "context_servers",
    user: ({ apps, config, platform }) => [
      [...(platform === "win32" ? [apps, "Zed"] : [config, "zed"]), "settings.json"],
    ],
    project: [".zed/settings.json"],
  },
  {
    id: "opencode",
    title: "OpenCode",
    syntax: "braces",
    key: "mcp",
    user: ({ config }) => ["opencode.json", "opencode.jsonc"].map((name) => [config, "opencode", name]),
    project: ["opencode.json", "opencode.jsonc"],
  },
];

/** Every place where a client may keep servers, the user's own first. */
export function placesOf(client: Client, project: string, env: Environment, platform = process.platform): Place[] {
  const { join } = platform === "win32" ? win32 : posix;
  const home = homeOf(env);
  const config = env.XDG_CONFIG_HOME || join(home, ".config");
  const native: Partial<Record<NodeJS.Platform, string>> = {
    win32: env.APPDATA || join(home, "AppData", "Roaming"),
    darwin: join(home, "Library", "Application Support"),
  };
  const path = [client.key];
  const user = client
    .user({ home, config, apps: native[platform] ?? config, env, platform })
    .map((parts) => ({ file: join(...parts), path, isProject: false }));
  const shared = (client.project ?? []).map((name) => ({ file: join(project, name), path, isProject: true }));
  const spellings = client.id === "claude-code" ? new Set([project, project.replaceAll("\\", "/")]) : [];
  const local = [...spellings].flatMap((folder) =>
    user.map(({ file }) => ({ file, path: ["projects", folder, ...path], isProject: true })),
  );
  return [...user, ...shared, ...local];
}
