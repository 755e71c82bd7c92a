import { useEffect } from "react";

/** Keeps the screen on, where the browser can. It lets go of a hidden tab's lock, so that is taken again. */
export function useWakeLock(wanted: boolean) {
  useEffect(() => {
    if (!wanted || !("wakeLock" in navigator)) return;
    let lock: Promise<WakeLockSentinel | undefined> | undefined;
    const release = () => lock?.then((held) => held?.release());
    const take = () => {
      release();
      // A phone that is saving its battery refuses.
      if (!document.hidden) lock = navigator.wakeLock.request("screen").catch(() => undefined);
    };
    take();
    document.addEventListener("visibilitychange", take);
    return () => {
      document.removeEventListener("visibilitychange", take);
      release();
    };
  }, [wanted]);
}
