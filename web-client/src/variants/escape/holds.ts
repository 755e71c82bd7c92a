/** Who could fill a hold of the starship, as far as this player can see. */
import type { Counts } from "../../protocol/types";
import { resourcesOf } from "../../table/model/looks";
import type { Table } from "../../table/model/types";
import { escapeOf } from "./looks";

export function areHandsOpen({ view }: Table): boolean {
  return view.hands.every(Boolean);
}

/** Finds the visible hand that holds the most of a good or a card. */
export function richest(name: string, pile: "resources" | "cards", { view }: Table) {
  return view.hands
    .flatMap((hand, seat) => (hand ? [{ seat, count: (hand[pile] as Counts)[name] ?? 0 }] : []))
    .sort((a, b) => b.count - a.count)[0];
}

/** The goods that are not aboard, and of which a seat is seen to hold enough. */
export function cargoesOf(seat: number | null, table: Table): string[] {
  const { stocked, hold_size: size } = escapeOf(table);
  const held: Counts = (seat !== null && table.view.hands[seat]?.resources) || {};
  return resourcesOf(table).filter((good) => (held[good] ?? 0) >= size && !stocked.some((aboard) => aboard === good));
}
