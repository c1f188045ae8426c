import { useEffect, useState } from "preact/hooks";
import { token } from "./requests.js";

/** The view that the address names, as in `#/activity?step=permit`. */
export interface Route {
  readonly view: string;
  readonly query: URLSearchParams;
}

function readRoute(): Route {
  const given = /^#token=(.+)/.exec(location.hash)?.[1];
  if (given) {
    // The token leaves the address at once, so that it is not bookmarked or shown on a shared screen.
    history.replaceState(null, "", "#/overview");
    token.set(given);
  }
  const [view = "", query] = location.hash.slice(2).split("?");
  return { view, query: new URLSearchParams(query) };
}

/** The current route. */
export function useRoute(): Route {
  const [route, setRoute] = useState(readRoute);
  useEffect(() => {
    const follow = () => setRoute(readRoute());
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);
  return route;
}

/** The address of a view. */
export function linkTo(view: string, query?: Record<string, string>): string {
  return query ? `#/${view}?${new URLSearchParams(query)}` : `#/${view}`;
}
