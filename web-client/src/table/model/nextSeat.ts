import type { View } from "../../protocol/generated";

/** The seat after the one whose turn it is, passing over those who are out. There is none before the first turn. */
export function nextSeat({ players, turn, outcome }: Pick<View, "players" | "turn" | "outcome">): number | undefined {
  if (turn.number === 0 || outcome) return undefined;
  const others = players.slice(1).map((_, index) => (turn.seat + 1 + index) % players.length);
  return others.find((seat) => !players[seat]?.out);
}
