import "./hint.css";
import { useEffect, useState } from "react";
import { Bulb, Cross } from "../../art/glyphs";
import { Icon } from "../../art/Icon";
import { setPreferences, usePreferences } from "../../preferences/preferences";
import { markSeen, seenHints } from "../../preferences/seenHints";
import { Button, IconButton } from "../../ui/Button";
import { words } from "../../wording/table";
import { useTable } from "../model/context";
import { deferred } from "../model/deferred";

function NextHint() {
  const table = useTable();
  const [seen, setSeen] = useState(seenHints);
  const [shown, setShown] = useState<string>();
  const textOf = (id: string) => !seen.includes(id) && table.variant.hints[id]?.(table);

  // A hint stays for as long as it applies, and only then gives way to the next.
  const text = shown && textOf(shown);
  if (shown && !text) {
    setSeen([...seen, shown]);
    setShown(undefined);
  }
  const next = shown ? undefined : Object.keys(table.variant.hints).find(textOf);
  if (next) setShown(next);

  useEffect(() => {
    if (shown) markSeen(shown);
  }, [shown]);

  if (!shown || !text) return null;
  return (
    <div className="first-hint paper" role="note" aria-label={words.hint}>
      <Icon art={Bulb} />
      <div className="hint-text">
        <p aria-live="polite">{text}</p>
        <IconButton art={Cross} label={words.gotIt} onClick={() => setSeen([...seen, shown])} />
      </div>
      <Button onClick={() => setPreferences({ hints: false })}>{words.hintsOff}</Button>
    </div>
  );
}

/** One of the variant's hints for a first-timer. Each is shown once in this browser. */
export const Hint = deferred(function Hint() {
  const { me, view } = useTable();
  return usePreferences().hints && me && !me.out && !view.outcome && <NextHint />;
});
