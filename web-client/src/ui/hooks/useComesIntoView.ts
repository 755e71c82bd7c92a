import { useCallback, useState } from "react";

/** An element counts from this far outside the screen, so that what it loads is there when it is reached. */
const AHEAD = "300px";

/** Returns a ref for an element, and whether that has been on screen or near it. */
export function useComesIntoView() {
  const [hasCome, setHasCome] = useState(false);
  const ref = useCallback((element: Element | null) => {
    if (!element) return;
    const observer = new IntersectionObserver(
      (entries) => entries.some(({ isIntersecting }) => isIntersecting) && setHasCome(true),
      { rootMargin: AHEAD },
    );
    observer.observe(element);
    return () => observer.disconnect();
  }, []);
  return [ref, hasCome] as const;
}
