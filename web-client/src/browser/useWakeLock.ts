import { useEffect } from "react";

/** Keeps the screen on, if the browser can. A hidden tab loses its lock, so the lock is requested again on return. */
export function useWakeLock(wanted: boolean) {
  useEffect(() => {
    if (!wanted || !("wakeLock" in navigator)) return;
    let lock: Promise<WakeLockSentinel | undefined> | undefined;
    const release = () => lock?.then((held) => held?.release());
    const request = () => {
      release();
      // A phone that is saving its battery refuses.
      if (!document.hidden) lock = navigator.wakeLock.request("screen").catch(() => undefined);
    };
    request();
    document.addEventListener("visibilitychange", request);
    return () => {
      document.removeEventListener("visibilitychange", request);
      release();
    };
  }, [wanted]);
}
