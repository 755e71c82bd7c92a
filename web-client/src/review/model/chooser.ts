import type { GameHeading, ReplayMove } from "../../protocol/generated";

export type Chooser = "player" | "timer" | "standIn";

interface Played {
  game: Pick<GameHeading, "seat_history">;
  moves: readonly Pick<ReplayMove, "seat" | "timed_out">[];
}

/** Who chose the move with this number: whoever held its seat, or something in their place. */
export function chooserOf({ game, moves }: Played, number: number): Chooser {
  const move = moves[number - 1];
  if (move?.timed_out) return "timer";
  const earlier = game.seat_history?.filter((event) => event.seat === move?.seat && event.moves < number);
  const kind = earlier?.at(-1)?.kind;
  return kind === "bot_stepped_in" || kind === "missed_deadline" ? "standIn" : "player";
}
