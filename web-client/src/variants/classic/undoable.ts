/**
 * Foresees which builds the server will let the player take back. It errs towards no, because a wrong no only costs a
 * confirmation.
 */
import type { Table } from "../../table/model/types";

/** In these steps the game still waits for the builder afterwards. A set-up's road, for one, ends the turn. */
const KEEP_THE_TURN = ["act", "free_roads", "place_settlement", "place_city"];
const BUILDING_POINTS = 1;
const LONGEST_ROAD_POINTS = 2;

/** A win cannot be taken back, and neither can a move that another follows, such as a bot's answer to an offer. */
export function isUndoable(mostPoints: number, { view, hand }: Table): boolean {
  const mayWin = view.points_to_win !== undefined && (hand?.points ?? 0) + mostPoints >= view.points_to_win;
  return KEEP_THE_TURN.includes(view.step?.type ?? "") && view.offers.length === 0 && !mayWin;
}

const awardAtStake = ({ view, seat }: Table) => (view.longest_road === seat ? 0 : LONGEST_ROAD_POINTS);

/** For a settlement that may bring a `bonus` too. It can also win Longest Road, by cutting the holder's. */
export function isSettlementUndoable(bonus: number, table: Table): boolean {
  return isUndoable(BUILDING_POINTS + bonus + awardAtStake(table), table);
}

export const undoable = {
  road: (_: unknown, table: Table) => isUndoable(awardAtStake(table), table),
  settlement: (_: unknown, table: Table) => isSettlementUndoable(0, table),
  city: (_: unknown, table: Table) => isUndoable(BUILDING_POINTS, table),
};
