import { useCallback, useState } from "react";

/** The note's usual limit on an upright phone, as in position.css. It holds four lines. */
const USUAL_PIXELS = 76;

/** Returns a ref for the coach's note, and whether that needs more room than an upright phone's strip has. */
export function useIsLong() {
  const [isLong, setLong] = useState(false);
  const ref = useCallback((note: HTMLElement) => {
    const observer = new ResizeObserver(() => setLong(note.scrollHeight > USUAL_PIXELS));
    // The note itself stops growing at the strip's height.
    for (const text of note.children) observer.observe(text);
    return () => observer.disconnect();
  }, []);
  return [ref, isLong] as const;
}
