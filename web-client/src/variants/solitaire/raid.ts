/** Reads the robber's raids from the view and the log. */
import { total } from "../../protocol/counts";
import type { Event } from "../../protocol/generated";
import { isFirstRevision } from "../../table/model/queries";
import type { Table } from "../../table/model/types";

export function devastationOf({ view: { extra } }: Table): { destroyed: string[]; limit: number } {
  return extra?.type === "devastation" ? extra : { destroyed: [], limit: 0 };
}

/** The hex that the robber may destroy when he leaves it: any but the desert. */
export function threatened({ view: { board } }: Table): string | undefined {
  return board.hexes.find(({ at, number }) => at === board.robber && number !== undefined)?.at;
}

/** A player who holds a card gets a moment to play it before the roll, so ending their turn does not roll. */
export function holdsCard(table: Table): boolean {
  // Revision 1 gave no such moment.
  return total(table.hand?.cards) > 0 && !isFirstRevision(table);
}

const RAID_EVENTS = ["robber_repelled", "robber_rolled", "robber_moved", "robber_departed"];

/** The steps of the robber's latest move, in order. */
export function lastRaid({ log }: Table): { seq: number; steps: Event[] } | undefined {
  const isStep = ({ type }: Event) => RAID_EVENTS.includes(type);
  const entry = log.findLast(({ events }) => events.some(isStep));
  return entry && { seq: entry.seq, steps: entry.events.filter(isStep) };
}
