import { useEffect } from "react";

/**
 * Keeps the screen on until the result is called. A hidden tab loses its lock, Safari grants one only after a tap, and
 * a phone that is saving its battery refuses. So the lock is asked for again whenever it might now be granted.
 */
export function keepScreenOn(): () => void {
  let lock: Promise<WakeLockSentinel | undefined> | undefined;
  const forget = () => {
    lock = undefined;
    return undefined;
  };
  const request = () => {
    if (document.hidden) return;
    lock ??= navigator.wakeLock.request("screen").then((held) => Object.assign(held, { onrelease: forget }), forget);
  };

  const listening = new AbortController();
  for (const type of ["visibilitychange", "click", "pointerup", "keydown"]) {
    document.addEventListener(type, request, { capture: true, signal: listening.signal });
  }
  request();
  return () => {
    listening.abort();
    lock?.then((held) => held?.release());
  };
}

export function useWakeLock(wanted: boolean) {
  useEffect(() => (wanted && "wakeLock" in navigator ? keepScreenOn() : undefined), [wanted]);
}
