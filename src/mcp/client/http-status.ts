import type { Loss } from "./link.js";

/** What a status without a JSON-RPC reply means for the request. Only a 4xx or a redirect says that it did not run. */
export function lossFromStatus(status: number): Loss {
  const hint = status === 401 || status === 403 ? ", so its credentials are missing or were refused" : "";
  const reason = status < 300 ? "its answer held no reply" : `it answered with HTTP status ${status}${hint}`;
  return { reason, status, delivered: status < 300 || status >= 500 };
}
