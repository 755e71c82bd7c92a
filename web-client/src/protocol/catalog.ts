import type { GameInfo, OptionInfo } from "./types";

/** The house rules that a game offers at a table of this size. */
export function optionsOffered(game: GameInfo, seats: number): OptionInfo[] {
  return game.options.filter((option) => seats >= option.min_seats);
}
