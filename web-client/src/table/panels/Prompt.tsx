import { useLasting } from "../../ui/hooks/useLasting";
import { words } from "../../wording/table";
import { useActions, useDraft, useTable } from "../model/context";
import { isMyMove } from "../model/queries";
import { endingOf, promptOf, promptOfBegun } from "../text/sentences";

/** An answer that comes sooner than this needs no word of waiting. */
const SLOW_ANSWER_MS = 400;

/** One sentence on what is asked now. `asked` is what the board asks, if anything, and `instead` replaces it all. */
export function Prompt({ asked, instead }: { asked: string | undefined; instead?: string }) {
  const table = useTable();
  const draft = useDraft();
  const { focus, openForm, pending } = useActions();
  const slow = useLasting(pending !== undefined, SLOW_ANSWER_MS);
  const waiting = pending?.offline ? words.sendingLater : slow && words.sending;

  function text() {
    const { step, outcome } = table.view;
    if (outcome) return endingOf(outcome, table).title(outcome, table);
    if (table.paused) return words.paused;
    const begun = openForm ?? focus;
    return waiting || asked || (begun && promptOfBegun(begun, draft, table)) || (step && promptOf(step, table));
  }

  const mine = isMyMove(table) && !waiting && !table.paused;
  return (
    <p className="prompt paper" role="status" aria-label={words.prompt} data-mine={mine}>
      <span>{instead ?? text()}</span>
    </p>
  );
}
