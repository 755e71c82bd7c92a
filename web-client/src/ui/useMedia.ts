import { useSyncExternalStore } from "react";

// The same phone sizes as in table.css.
const PHONE = "(max-width: 760px), (max-height: 520px)";

function subscribe(notify: () => void) {
  window.addEventListener("resize", notify);
  return () => window.removeEventListener("resize", notify);
}

/** Whether a query about the screen's size holds. */
export function useMedia(query: string): boolean {
  return useSyncExternalStore(subscribe, () => matchMedia(query).matches);
}

/** Whether the screen is too small for the side column. */
export function useCompact(): boolean {
  return useMedia(PHONE);
}
