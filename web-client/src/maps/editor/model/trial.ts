/** The arithmetic of a trial. */
import type { MapTrialMessage } from "../../../protocol/generated";

export type Tally = Omit<MapTrialMessage, "type">;

export const NO_GAMES: Tally = { games: 0, finished: 0, turns: 0, wins: [] };

export function sumOf(tally: Tally, batch: Tally): Tally {
  return {
    games: tally.games + batch.games,
    finished: tally.finished + batch.finished,
    turns: tally.turns + batch.turns,
    wins: batch.wins.map((wins, seat) => wins + (tally.wins[seat] ?? 0)),
  };
}

/** How far luck alone takes a seat's share from an even one, 19 times in 20. */
export function marginOf(finished: number, seats: number): number {
  return 1.96 * Math.sqrt((seats - 1) / seats ** 2 / finished);
}
