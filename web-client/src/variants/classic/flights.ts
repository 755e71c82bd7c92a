/** Turns the transfers that the server reports into cards that fly across the screen. */
import { hexesAt } from "../../board/geometry";
import { entriesOf } from "../../protocol/counts";
import type { TransferCause } from "../../protocol/generated";
import type { Counts } from "../../protocol/types";
import { terrainLook } from "../../table/model/looks";
import type { Table, Variant } from "../../table/model/types";

/** No variant has a look for this good, so it flies face down. */
const FACE_DOWN = "card";

/** These cards do not fly, because the new piece or the player's leaving is what there is to see. */
const NOT_ANIMATED: readonly TransferCause[] = ["payment", "forfeit"];

function yieldsGood(terrain: string, good: string, table: Table): boolean {
  const { yields } = table.view;
  // In a stored view that states no yields, a terrain pays only the good that it is named after.
  if (!yields) return terrainLook(terrain, table).good === good;
  return yields.some((pays) => pays.terrain === terrain && (good in pays.settlement || good in pays.city));
}

/** Finds a hex, among those that produced, that could have given this seat this good. */
function sourceOf(good: string, seat: number, produced: readonly string[], table: Table): string {
  const { settlements = [], cities = [] } = table.view.players[seat] ?? {};
  const beside = [...settlements, ...cities].flatMap(hexesAt);
  const source = table.view.board.hexes.find(
    ({ at, terrain }) => produced.includes(at) && beside.includes(at) && yieldsGood(terrain, good, table),
  );
  return source?.at ?? "bank";
}

export const flights: Variant["flights"] = ([from, to, goods, cause], events, table) => {
  if (NOT_ANIMATED.includes(cause)) return [];
  const cards: Counts = typeof goods === "number" ? { [FACE_DOWN]: goods } : goods;
  if (cause !== "yield" || to === null) return [{ from: from ?? "bank", to: to ?? "bank", cards }];
  const produced = events.flatMap((event) => (event.type === "produced" ? event.hexes : []));
  return entriesOf(cards).map(([good, count]) => ({
    from: sourceOf(good, to, produced, table),
    to,
    cards: { [good]: count },
  }));
};
