/** Works out what the player lost, in any game: cards from a move's transfers, and pieces and points from the view. */
import { sumOf, total } from "../../protocol/counts";
import type { TransferCause } from "../../protocol/generated";
import type { Counts, LogEntry } from "../../protocol/types";
import type { Table } from "../model/types";

export const PIECES = ["cities", "settlements", "roads"] as const;
export type Piece = (typeof PIECES)[number];

/** What a player has, as far as the view must be compared to find it lost. */
export type Holdings = Record<Piece, readonly string[]> & { points: number };

export interface Losses {
  /** A city that became a settlement counts as a city lost. */
  pieces: Partial<Record<Piece, number>>;
  goods: Counts;
  awards: readonly string[];
  points?: { before: number; after: number };
}

export const NO_LOSSES: Losses = { pieces: {}, goods: {}, awards: [] };

export function hasLosses({ pieces, goods, awards, points }: Losses): boolean {
  return total(pieces) + total(goods) + awards.length > 0 || points !== undefined;
}

export function holdingsOf({ me, hand, variant }: Table): Holdings {
  const { cities = [], settlements = [], roads = [], points = 0 } = me ?? {};
  return { cities, settlements, roads, points: variant.scored ? (hand?.points ?? points) : 0 };
}

export function lossesBetween(before: Holdings, after: Holdings): Losses {
  const missing = (places: readonly string[], kept: readonly string[]) =>
    places.filter((place) => !kept.includes(place)).length;
  return {
    ...NO_LOSSES,
    pieces: {
      cities: missing(before.cities, after.cities),
      settlements: missing(before.settlements, [...after.settlements, ...after.cities]),
      roads: missing(before.roads, after.roads),
    },
    points: after.points < before.points ? { before: before.points, after: after.points } : undefined,
  };
}

/**
 * The goods and awards that a move took from a seat. A transfer by a game's own rule may as well be a gift, so it
 * counts only where the game has called the move `harmful`.
 */
export function lossesIn({ events, transfers = [] }: LogEntry, seat: number | null, harmful: boolean): Losses {
  if (seat === null) return NO_LOSSES;
  const taken = (cause: TransferCause) => cause === "theft" || cause === "discard" || (harmful && cause === "other");
  const goods = transfers.flatMap(([from, , cards, cause]) =>
    from === seat && taken(cause) && typeof cards !== "number" ? [cards] : [],
  );
  const awards = events.flatMap((event) => (event.type === "award_moved" && event.from === seat ? [event.award] : []));
  return { ...NO_LOSSES, goods: sumOf(goods), awards };
}

/** Adds up losses that are given oldest first. */
export function sumOfLosses(all: readonly Losses[]): Losses {
  const drops = all.flatMap(({ points }) => points ?? []);
  const [first, last] = [drops[0], drops.at(-1)];
  return {
    pieces: sumOf(all.map(({ pieces }) => pieces)),
    goods: sumOf(all.map(({ goods }) => goods)),
    awards: [...new Set(all.flatMap(({ awards }) => awards))],
    // Points that were won between two drops must not turn the sum into a rise.
    points: first && last && { before: Math.max(first.before, last.before), after: last.after },
  };
}
