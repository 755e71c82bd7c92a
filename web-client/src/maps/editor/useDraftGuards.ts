import { useEffect } from "react";
import { useStore } from "../../store";
import { showToast } from "../../ui/toasts";
import type { Draft } from "./model/Draft";
import { words } from "./wording";

/** Keeps a draft from being lost to another tab, or with the page where the browser stores nothing. */
export function useDraftGuards(draft: Draft) {
  const { isAtRisk } = useStore(draft);

  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    const follow = () => draft.followOtherTab() && showToast(words.fromOtherTab);
    window.addEventListener("storage", follow, { signal });
    // A phone freezes a tab in the background, which then misses the event.
    document.addEventListener("visibilitychange", follow, { signal });
    if (isAtRisk) window.addEventListener("beforeunload", (event) => event.preventDefault(), { signal });
    return () => listening.abort();
  }, [draft, isAtRisk]);
}
