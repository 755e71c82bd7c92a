import { Board } from "../../table/Board";
import { LastRoll } from "../../table/TopBar";
import { useTable } from "../../table/table";
import { endingOf, promptOf } from "../../table/wordingOf";
import { words } from "../../wording/review";
import { AdviceMark, AdviceStrip, useAdvice } from "../insight/Advice";
import { sentencesAt, Told, usePosition, useReviewed } from "./reviewed";

/** What the last move did; failing that, what the game waits for. */
function Caption() {
  const table = useTable();
  const reviewed = useReviewed();
  const { outcome, step } = table.view;
  if (outcome) return endingOf(outcome, table).title(outcome, table);
  if (sentencesAt(table, reviewed).length > 0) return <Told seq={table.seq} most={1} />;
  return step && promptOf(step, table);
}

/** The board with its caption, and for a finished game the bot's opinion. */
export function Stage({ advising, toggleAdvice }: { advising: boolean; toggleAdvice?(): void }) {
  const { Status } = useTable().variant;
  const { playing } = usePosition();
  const asked = useAdvice(advising && !playing);
  const advice = asked.current ? asked.answer : undefined;
  return (
    <div className="stage">
      <div className="review-caption">
        <p className="prompt paper" role="status" aria-label={words.lastMove} aria-live={playing ? "off" : "polite"}>
          <span>
            <Caption />
          </span>
        </p>
        <LastRoll />
      </div>
      <div className="status">{Status && <Status />}</div>
      <Board>{advice && <AdviceMark advice={advice} />}</Board>
      {toggleAdvice && <AdviceStrip on={advising} toggle={toggleAdvice} advice={advice} fault={asked.fault} />}
    </div>
  );
}
