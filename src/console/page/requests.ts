import { useEffect, useState } from "preact/hooks";

const POLL_MS = 1500;
const PATIENCE_MS = 15_000;

/** Why a request gave nothing. The status is 0 when the console could not be reached. */
export interface Fault {
  readonly status: number;
  readonly error: string;
}

/** What a request gave. While polling, the last good `data` stays beside a later `fault`. */
export interface Reply<Data> {
  readonly data?: Data | undefined;
  readonly fault?: Fault | undefined;
}

const polls = new Set<() => void>();

/** The operator's token. Session storage belongs to this tab and this port alone. */
export const token = {
  get: (): string => sessionStorage.getItem("token") ?? "",
  set(value: string): void {
    sessionStorage.setItem("token", value.replace(/[^!-~]/g, ""));
    refresh();
  },
};

/** Makes every poll ask again now. */
export function refresh(): void {
  for (const poll of polls) poll();
}

/** One request to the API. It never rejects. */
export async function request<Data>(path: string, method = "GET"): Promise<Reply<Data>> {
  try {
    const headers = { authorization: `Bearer ${token.get()}` };
    const response = await fetch(`api/${path}`, { method, headers, signal: AbortSignal.timeout(PATIENCE_MS) });
    const body = await response.json();
    return response.ok ? { data: body } : { fault: { status: response.status, error: body.error } };
  } catch {
    return { fault: { status: 0, error: "The console did not answer." } };
  }
}

/** What the API has at a path. It is kept current while `isLive`, and otherwise asked for until it has been had. */
export function useApi<Data>(path: string, isLive = true): Reply<Data> {
  const [reply, setReply] = useState<Reply<Data>>({});
  useEffect(() => {
    let round = 0;
    let timer: number | undefined;
    async function poll() {
      const own = ++round;
      clearTimeout(timer);
      const { data, fault } = await request<Data>(path);
      if (own !== round) return;
      setReply((last) => ({ data: data ?? last.data, fault }));
      if (isLive || fault) timer = window.setTimeout(poll, POLL_MS);
    }
    if (isLive) polls.add(poll);
    void poll();
    return () => {
      round++;
      clearTimeout(timer);
      polls.delete(poll);
    };
  }, [path, isLive]);
  return reply;
}
