import { useCallback, useInsertionEffect, useRef } from "react";

/** A handler that keeps its identity and calls the newest `callback`, so that a memoised component can be given it. */
export function useStableCallback<Given extends unknown[]>(callback: (...given: Given) => void) {
  const newest = useRef(callback);
  // This runs before any other effect, which may already call the handler.
  useInsertionEffect(() => {
    newest.current = callback;
  });
  return useCallback((...given: Given) => newest.current(...given), []);
}
