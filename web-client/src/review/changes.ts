/** Keeps the review's pages from showing what has been deleted or changed elsewhere. */
import { useEffect, useEffectEvent } from "react";

const CHANNEL = "hexhold.games";

/** Tells the review's pages in every tab, this one included, that the stored games may have changed. */
export function announceChange() {
  const channel = new BroadcastChannel(CHANNEL);
  channel.postMessage(null);
  channel.close();
}

/**
 * Calls `recheck` at each announcement, and whenever the user comes back to the page, since the admin and other devices
 * announce nothing.
 */
export function useRecheck(recheck: () => void) {
  const onChange = useEffectEvent(() => document.hidden || recheck());
  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    const channel = new BroadcastChannel(CHANNEL);
    channel.onmessage = () => onChange();
    document.addEventListener("visibilitychange", () => onChange(), { signal });
    window.addEventListener("focus", () => onChange(), { signal });
    return () => {
      listening.abort();
      channel.close();
    };
  }, []);
}
