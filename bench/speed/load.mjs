import { readFileSync } from "node:fs";

/** The value that `share` of `values` lie below. */
export function quantile(values, share) {
  const sorted = Float64Array.from(values).sort();
  const place = (sorted.length - 1) * share;
  return (sorted[Math.floor(place)] + sorted[Math.ceil(place)]) / 2;
}

/** A process's CPU time over all its threads and its resident memory, without its children. NaN except on Linux. */
function usageOf(pid) {
  if (process.platform !== "linux") return { cpuMs: Number.NaN, residentMiB: Number.NaN };
  const fields = readFileSync(`/proc/${pid}/stat`, "utf8").split(") ").at(-1).split(" ");
  const residentKiB = readFileSync(`/proc/${pid}/status`, "utf8").match(/VmRSS:\s+(\d+)/)?.[1];
  // User and system time, in ticks of 10 ms.
  return { cpuMs: (Number(fields[11]) + Number(fields[12])) * 10, residentMiB: Number(residentKiB) / 1024 };
}

/** Keeps `inFlight` calls going on a launched target, for `seconds` or until `maxCalls` have begun. */
export async function applyLoad(launched, { call, inFlight, maxCalls = Number.POSITIVE_INFINITY }, seconds) {
  const latencies = [];
  const before = usageOf(launched.pid);
  const began = performance.now();
  let calls = 0;

  async function lane() {
    let now = performance.now();
    do {
      const sent = now;
      calls++;
      await call(launched.client);
      now = performance.now();
      latencies.push(now - sent);
    } while (now - began < seconds * 1000 && calls < maxCalls);
  }

  await launched.watch(Promise.all(Array.from({ length: inFlight }, lane)), seconds * 1000);
  const elapsedMs = performance.now() - began;
  const after = usageOf(launched.pid);
  return {
    rate: (calls / elapsedMs) * 1000,
    medianMs: quantile(latencies, 0.5),
    tailMs: quantile(latencies, 0.99),
    cpuMicros: ((after.cpuMs - before.cpuMs) / calls) * 1000,
    residentMiB: after.residentMiB,
  };
}
