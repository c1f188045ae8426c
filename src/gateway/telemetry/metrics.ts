import { Counter, collectDefaultMetrics, Gauge, Histogram, Registry } from "prom-client";
import type { Observer } from "../../dispatch/call.js";
import type { Gateway } from "../gateway.js";
import { outcomeOf } from "./outcome.js";

/** Servers choose their tools' names, so only this many get series of their own. */
const TOOLS_NAMED = 1000;
const BUCKETS = [0.001, 0.005, 0.01, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, 30, 60, 300];

/** What one gateway process counts. No label holds a caller, or anything that a caller chose. */
export interface Metrics {
  readonly observer: Observer;
  /** Counts a request that was turned away before it reached MCP. */
  denied(status: number): void;
  /** The metrics in Prometheus's text format. */
  render(gateway: Gateway): Promise<string>;
}

/** Starts counting. */
export function createMetrics(): Metrics {
  const register = new Registry();
  const about = (name: string, help: string, ...labelNames: string[]) => ({
    name: `toolpact_${name}`,
    help,
    labelNames,
    registers: [register],
  });
  const calls = new Counter(about("calls_total", "Calls, by how they ended.", "server", "tool", "outcome"));
  const seconds = new Histogram({ ...about("call_duration_seconds", "Time of a call.", "server"), buckets: BUCKETS });
  const denials = new Counter(about("http_denied_total", "Requests turned away at the door.", "status"));
  const inFlight = new Gauge(about("calls_in_flight", "Calls that are running."));
  const instances = new Gauge(about("upstream_instances", "Copies of each server.", "server", "state"));
  collectDefaultMetrics({ register, eventLoopMonitoringPrecision: 100 });
  const named = new Set<string>();

  const watch: ReturnType<Observer> = {
    ended({ tool, startedAt }, ended) {
      const server = tool?.server?.name ?? "";
      const name = tool?.name ?? "";
      if (named.size < TOOLS_NAMED) named.add(name);
      calls.inc({ server, tool: named.has(name) ? name : "(other)", outcome: outcomeOf(ended) });
      seconds.observe({ server }, (performance.now() - startedAt) / 1000);
    },
  };

  return {
    observer: () => watch,
    denied: (status) => denials.inc({ status }),
    render({ fleet, dispatcher }) {
      inFlight.set(dispatcher.setting.shared.inFlight);
      instances.reset();
      for (const { spec, instances: all } of fleet.upstreams) {
        const up = all.filter(({ live }) => live).length;
        instances.set({ server: spec.name, state: "up" }, up);
        instances.set({ server: spec.name, state: "down" }, all.length - up);
      }
      return register.metrics();
    },
  };
}
