import { useEffect, useState } from "react";
import { useTable } from "../../table/model/context";
import { type Best, bestUnder, recordWin, withMap } from "./best";
import { RaidSteps } from "./panels";
import { devastationOf } from "./raid";
import { words } from "./wording";

function Figure({ name, value, record }: { name: string; value: string | number; record?: boolean }) {
  return (
    <div data-record={record}>
      <dt>{name}</dt>
      <dd>{value}</dd>
    </div>
  );
}

/** Shows the number of turns taken, beside the player's best result so far. */
export function Result() {
  const table = useTable();
  const { room, seat, view } = table;
  const { destroyed, limit } = devastationOf(table);
  const turns = view.turn.number;
  // A game that was played on from a position is not all the player's own.
  const counts = seat !== null && view.outcome?.winners.includes(seat) && room.inherited_moves === undefined;
  const [best, setBest] = useState<Best>();

  useEffect(() => {
    const options = withMap(room.options, room.own_map);
    setBest(counts ? recordWin(options, { turns, room: room.code }) : bestUnder(options));
  }, [counts, turns, room]);

  const record = best?.room === room.code;
  return (
    <>
      {view.outcome?.reason === "laid_waste" && <RaidSteps />}
      <dl className="solo-result">
        <Figure name={words.turnsTaken} value={turns} />
        {seat !== null && (
          <Figure name={record ? words.newBest : words.best} value={best?.turns ?? "–"} record={record} />
        )}
        <Figure name={words.hexesLost} value={`${destroyed.length}/${limit}`} />
      </dl>
    </>
  );
}
