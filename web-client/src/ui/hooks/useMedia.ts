import { useSyncExternalStore } from "react";

// The same phone sizes as in table.css.
const PHONE = "(max-width: 760px), (max-height: 520px)";

function subscribe(notify: () => void) {
  window.addEventListener("resize", notify);
  return () => window.removeEventListener("resize", notify);
}

/** Every render asks, and the browser would parse the query each time. */
const queries = new Map<string, MediaQueryList>();

function holds(query: string): boolean {
  const list = queries.get(query) ?? matchMedia(query);
  queries.set(query, list);
  return list.matches;
}

/** Whether a query about the screen's size holds. */
export function useMedia(query: string): boolean {
  return useSyncExternalStore(subscribe, () => holds(query));
}

/** Whether the screen is too small for the side column. */
export function useCompact(): boolean {
  return useMedia(PHONE);
}
