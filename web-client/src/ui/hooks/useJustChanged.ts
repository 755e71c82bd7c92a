import { useEffect, useState } from "react";

/** Whether `value` has changed in the last `ms` milliseconds. */
export function useJustChanged(value: string, ms: number): boolean {
  const [settled, setSettled] = useState<string | undefined>(value);
  // Forgetting the old value makes a quick change back to it count as a change too.
  if (settled !== undefined && settled !== value) setSettled(undefined);

  useEffect(() => {
    const timer = setTimeout(() => setSettled(value), ms);
    return () => clearTimeout(timer);
  }, [value, ms]);

  return settled !== value;
}
