import { useSyncExternalStore } from "react";

// The same phone sizes as in table.css.
const phone = () => matchMedia("(max-width: 760px), (max-height: 520px)");

function subscribe(notify: () => void) {
  window.addEventListener("resize", notify);
  return () => window.removeEventListener("resize", notify);
}

/** Whether the screen is too small for the side column. */
export function useCompact(): boolean {
  return useSyncExternalStore(subscribe, () => phone().matches);
}
