import { startTransition, useEffect, useEffectEvent, useState } from "react";
import { afterPaint } from "../../browser/afterPaint";

/** Follows a value once the frame that shows it is drawn. `useDeferredValue` may render before that frame, and delay it. */
export function useAfterPaint<Value>(value: Value): Value {
  const [painted, setPainted] = useState(() => value);
  const catchUp = useEffectEvent(() => startTransition(() => setPainted(() => value)));
  const behind = painted !== value;
  useEffect(() => {
    if (behind) afterPaint(() => catchUp());
  }, [value, behind]);
  return painted;
}
