import { useMemo } from "react";
import { asPlayer, gamePath } from "../../net/api";
import { useFetch } from "../../net/http";
import type { Analysis, Replay, Swing } from "../../protocol/generated";
import { gameHash } from "../../routes/review";
import { TableContext, useTable } from "../../table/model/context";
import { seatsAt } from "../../table/model/seatHistory";
import { who } from "../../table/text/phrases";
import { words as review } from "../../wording/review";
import { words } from "../../wording/summary";
import { Choice } from "../analysis/Choice";
import { CERTAIN } from "../analysis/chances";
import { ReviewedContext, reviewedOf } from "../model/reviewed";
import { MoveText } from "../replay/MoveText";

/** What the move was. It needs the replay, and is left out until that has come. */
function Deed({ swing: { move, cause, played } }: { swing: Swing }) {
  const { room, variant } = useTable();
  const replay = useFetch<Replay>(asPlayer, gamePath(room.code, "replay")).data;
  const reviewed = useMemo(() => replay && reviewedOf(replay, variant), [replay, variant]);
  if (!reviewed) return null;
  return (
    <ReviewedContext value={reviewed}>
      {cause === "decision" ? <Choice number={move} move={played} /> : <MoveText position={move} brief />}
      {" · "}
    </ReviewedContext>
  );
}

export function TurningPoint({ analysis: { chances, team }, swing }: { analysis: Analysis; swing: Swing }) {
  const table = useTable();
  const { move, seat } = swing;
  const chanceAt = (position: number) => review.percent((chances[position]?.[seat] ?? 0) / CERTAIN);
  const [before, after] = [chanceAt(move - 1), chanceAt(move)];
  return (
    <TableContext value={{ ...table, room: { ...table.room, seats: seatsAt(table.room, move) } }}>
      <a href={gameHash(table.room.code, move)}>{words.turningPoint(move)}</a>: <Deed swing={swing} />
      {team ? words.teamsChance(before, after) : words.chance(who(seat), before, after)}
    </TableContext>
  );
}
