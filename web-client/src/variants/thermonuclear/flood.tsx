/** Warns before a choice that sinks the coast. The view forecasts the fallout, and the places that would sink. */
import type { ReactNode } from "react";
import type { Move } from "../../protocol/generated";
import { useTable } from "../../table/model/context";
import { may } from "../../table/model/moves";
import type { Table } from "../../table/model/types";
import { piecesInWords } from "../../table/news/LossText";
import { Listed } from "../../table/text/phrases";
import { say } from "../../wording/say";
import { falloutAfter, floodsAfter, warOf } from "./war";
import { words } from "./wording";
import { words as news } from "./wording/news";

function floodCost(table: Table): ReactNode {
  const { flood_corners: corners, flood_edges: edges } = warOf(table);
  if (!table.me || !corners || !edges) return null;
  const among = (places: readonly string[], pieces: readonly string[]) =>
    pieces.filter((piece) => places.includes(piece)).length;
  const { cities, settlements, roads } = table.me;
  const sinking = {
    cities: among(corners, cities),
    settlements: among(corners, settlements),
    roads: among(edges, roads),
  };
  const parts = piecesInWords(sinking, table);
  return parts.length > 0 ? news.flood.wouldLose(<Listed parts={parts} />) : news.flood.spared;
}

/** For a shot that is being aimed, and would sink the coast. */
export function FloodWarning() {
  return (
    <strong>
      {words.salvo.willFlood} {floodCost(useTable())}
    </strong>
  );
}

/** Whether the move lets a missile be stolen, which its thief must then fire. */
function risksTheft({ type }: Move, table: Table): boolean {
  const { step } = table.view;
  const resisting = step?.type === "resisting_sabotage" && step.attack.target === "missile";
  return type === "steal_missile" || (type === "accept_sabotage" && resisting && may(table, "force_reroll"));
}

/** The warning for a move that aims nothing. One that does shows `FloodWarning` while it is aimed. */
export function floodGuard(move: Move, table: Table): ReactNode {
  const letsLand = move.type === "hold_fire" || move.type === "end_salvo";
  if (letsLand && floodsAfter([], table.view)) return say`${news.flood.due} ${floodCost(table)}`;
  const oneShort = falloutAfter([], table.view) + 1 >= warOf(table).climate.flood_at;
  return risksTheft(move, table) && oneShort && say`${news.flood.near} ${floodCost(table)}`;
}
