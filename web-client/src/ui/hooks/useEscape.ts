import { useEffect } from "react";
import { isModalOpen } from "../Dialog";

/** Calls back on Escape, wherever the focus is, unless a modal dialog takes the key. */
export function useEscape(callback: (() => void) | undefined) {
  useEffect(() => {
    if (!callback) return;
    const onKey = ({ key }: KeyboardEvent) => key === "Escape" && !isModalOpen() && callback();
    document.addEventListener("keydown", onKey);
    return () => document.removeEventListener("keydown", onKey);
  }, [callback]);
}
