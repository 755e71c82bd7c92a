import { Board } from "../../table/Board";
import { LastRoll } from "../../table/TopBar";
import { useTable } from "../../table/table";
import { endingOf } from "../../table/wordingOf";
import { words } from "../../wording/review";
import { AdviceMark, AdviceStrip, useAdvice } from "../insight/Advice";
import { usePosition } from "./reviewed";
import { Told } from "./Told";

function Caption() {
  const table = useTable();
  const { outcome } = table.view;
  return outcome ? endingOf(outcome, table).title(outcome, table) : <Told seq={table.seq} brief />;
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
