import { InputError } from "../contract/failure.js";
import { configForCommand, loadConfig } from "../gateway/config/config.js";
import { openGateway } from "../gateway/gateway.js";
import type { Address } from "../server/http.js";
import { type Serving, serveStreams } from "../server/stdio.js";
import { logFor, type Options, type Status } from "./context.js";

interface ServeOptions extends Options {
  readonly http?: string;
  readonly profile?: string;
  readonly run?: string;
}

function addressOf(text: string): Address {
  const [, host = "127.0.0.1", port] = /^(?:\[?(.+?)\]?:)?(\d{1,5})$/.exec(text) ?? [];
  if (port === undefined || Number(port) > 65_535)
    throw new InputError(`--http takes PORT or HOST:PORT; got "${text}".`);
  return { host, port: Number(port) };
}

/** `toolpact serve`: the gateway, until its client leaves or it is told to stop. */
export async function serve(command: readonly string[], options: ServeOptions): Promise<Status> {
  if (command.length > 0 && options.config)
    throw new InputError("Give either --config or a command after --, not both.");
  if (options.run && options.profile)
    throw new InputError("A run has the profile that it was started with, so drop --profile.");
  const address = options.http === undefined ? undefined : addressOf(options.http);
  const config = command.length > 0 ? configForCommand(command) : loadConfig(options.config);
  const log = logFor(config);
  const gateway = await openGateway(config, {
    log,
    profile: options.profile,
    run: options.run,
    overHttp: address !== undefined,
  });
  try {
    let serving: Serving;
    if (address) {
      const { serveHttp } = await import("../server/http.js");
      const listening = await serveHttp(gateway.service, address);
      log({ level: "info", message: `Listening at ${listening.url}` });
      serving = listening;
    } else {
      serving = serveStreams(gateway.service, process.stdin, process.stdout);
    }
    // A second signal finds no handler and ends the process at once.
    for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.once(signal, serving.close);
    await serving.closed;
    return 0;
  } finally {
    await gateway.close();
  }
}
