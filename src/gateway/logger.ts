import type { Log, LogEvent } from "../contract/log.js";
import { visible } from "../contract/text.js";

const LEVELS: readonly LogEvent["level"][] = ["debug", "info", "warn", "error"];
const LABELS = { debug: "debug: ", info: "", warn: "warning: ", error: "error: " };
/** Nobody is reading, so more lines would only fill memory. */
const BACKLOG_BYTES = 1024 * 1024;

/**
 * Logs to standard error, which is all that a stdio server may print to. Lines are shown as text and never hold a
 * configured credential. `TOOLPACT_LOG` names the lowest level, in place of `lowest`.
 */
export function stderrLog(credentials: readonly string[], lowest: LogEvent["level"] = "info"): Log {
  const threshold = LEVELS.indexOf(LEVELS.find((level) => level === process.env.TOOLPACT_LOG) ?? lowest);
  return ({ level, message, server }) => {
    if (LEVELS.indexOf(level) < threshold || process.stderr.writableLength > BACKLOG_BYTES) return;
    const clean = credentials.reduce((text, credential) => text.replaceAll(credential, "[redacted]"), message);
    process.stderr.write(`${visible(`toolpact: ${LABELS[level]}${server ? `[${server}] ` : ""}${clean}`)}\n`);
  };
}
