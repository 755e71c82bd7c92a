import { Forward } from "../../../art/glyphs";
import { Icon } from "../../../art/Icon";
import type { Mistake } from "../../../protocol/generated";
import { reportHash } from "../../../routes/report";
import { TableContext } from "../../../table/model/context";
import { useDecidersTable } from "../../model/useDecidersTable";
import { SmallBoard } from "../../SmallBoard";
import { asChange } from "../figures";
import { MoveMarks, MoveWithTerms } from "../marks";
import { useMoment } from "../useMoment";
import { words } from "../wording";

/** What was played, when, and what it cost. It leads to that position. */
export function MistakeCard({ seat, mistake: { move, played, cost } }: { seat: number; mistake: Mistake }) {
  const table = useDecidersTable(move);
  return (
    <TableContext value={table}>
      <a className="mistake-card" href={reportHash(table.room.code, seat, move)}>
        <SmallBoard>
          <MoveMarks moves={[{ kind: "played", move: played }]} />
        </SmallBoard>
        <span className="hint">{useMoment(move)}</span>
        <b className="report-figure">{asChange(-cost)}</b>
        <span className="mistake-move">
          <MoveWithTerms move={played} />
        </span>
        <span className="mistake-call">
          {words.findBetter} <Icon art={Forward} />
        </span>
      </a>
    </TableContext>
  );
}
