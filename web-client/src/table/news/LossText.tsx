import type { ReactNode } from "react";
import { Icon } from "../../art/Icon";
import { City, Settlement, ShortRoad } from "../../art/pieces";
import { entriesOf } from "../../protocol/counts";
import { words } from "../../wording/news";
import { useTable } from "../model/context";
import { awardLook, goodLook } from "../model/looks";
import { paintOfSeat } from "../model/queries";
import type { Table } from "../model/types";
import { cardsInWords, Listed, Named } from "../text/phrases";
import { type Losses, PIECES } from "./losses";

const SHAPES = { cities: City, settlements: Settlement, roads: ShortRoad };

/** Counts of the player's own pieces, each with its icon: "2 cities", "5 roads". */
export function piecesInWords(counts: Losses["pieces"], table: Table): ReactNode[] {
  return PIECES.filter((piece) => counts[piece]).map((piece) => {
    const Shape = SHAPES[piece];
    return (
      <span key={piece} className="named">
        <Icon>
          <Shape paint={paintOfSeat(table.seat, table)} />
        </Icon>{" "}
        {words.pieces[piece](counts[piece] ?? 0)}
      </span>
    );
  });
}

/** "You lost 2 cities, 5 roads and Longest Road", and then "11 → 5 points". */
export function LossText({ losses: { pieces, goods, awards, points } }: { losses: Losses }) {
  const table = useTable();
  const parts = [
    ...piecesInWords(pieces, table),
    ...entriesOf(goods).map(([good, count]) => (
      <Named key={good} look={{ ...goodLook(good, table), name: cardsInWords({ [good]: count }, table) }} />
    )),
    ...awards.map((award) => words.award(<Named look={awardLook(award, table)} />)),
  ];
  return (
    <span className="losses">
      {parts.length > 0 && words.youLost(<Listed parts={parts} />)}{" "}
      {points && <b className="losses-points">{words.points(points.before, points.after)}</b>}
    </span>
  );
}
