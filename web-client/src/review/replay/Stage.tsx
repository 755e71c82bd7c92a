import { type ReactNode, useState } from "react";
import { useSession } from "../../net/useSession";
import { Board } from "../../table/board/Board";
import { Pointers } from "../../table/board/Pointers";
import { useTable } from "../../table/model/context";
import { LastRoll } from "../../table/panels/TopBar";
import { endingOf } from "../../table/text/sentences";
import { words } from "../../wording/review";
import { AdviceMark, AdviceStrip, useAdvice } from "../analysis/Advice";
import { whyStopped } from "../model/pastTable";
import { usePosition } from "../model/reviewed";
import { Pins, PinsInWords } from "../together/Pins";
import { useTogether } from "../together/useTogether";
import { MoveText } from "./MoveText";

function Caption() {
  const table = useTable();
  const { outcome } = table.view;
  return outcome && !whyStopped(table) ? (
    endingOf(outcome, table).title(outcome, table)
  ) : (
    <MoveText position={table.seq} brief />
  );
}

interface StageProps {
  advising: boolean;
  toggleAdvice?(): void;
  /** Buttons for a corner of the sea. */
  tools?: ReactNode;
}

/** The board with its caption, and for a finished game the bot's opinion. */
export function Stage({ advising, toggleAdvice, tools }: StageProps) {
  const table = useTable();
  const { Status } = table.variant;
  const stopped = whyStopped(table) !== undefined;
  const { playing } = usePosition();
  const { pointers } = useSession();
  const { joined } = useTogether();
  const [asked, setAsked] = useState<string>();
  const fetched = useAdvice(advising && !playing && !stopped);
  const advice = fetched.current ? fetched.data : undefined;
  return (
    <div className="stage">
      <div className="review-caption">
        <p className="prompt paper" role="status" aria-label={words.lastMove} aria-live={playing ? "off" : "polite"}>
          <span>{asked ?? <Caption />}</span>
        </p>
        <LastRoll />
      </div>
      {Status && (
        <div className="status">
          <Status />
        </div>
      )}
      <Board tools={tools} alwaysPointing={joined} onAsk={setAsked}>
        <Pointers pointers={pointers} />
        {advice && <AdviceMark advice={advice} />}
        <Pins />
      </Board>
      <PinsInWords />
      {toggleAdvice && (
        <AdviceStrip
          on={advising}
          toggle={toggleAdvice}
          advice={advice}
          excuse={stopped ? words.nobodysMove : fetched.error}
        />
      )}
    </div>
  );
}
