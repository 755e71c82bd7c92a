/** A game's house rules, as its chosen map leaves them. */
import { optionsOffered, type Setting } from "../protocol/catalog";
import type { Board } from "../protocol/generated";
import type { GameInfo, OptionInfo, Options } from "../protocol/types";
import { setupOf } from "./registry";

type Scored = Pick<Board, "points">;

/** The house rules on offer at a table of this size, less those that the `chosen` ones rule out. */
export function houseRulesOf(game: GameInfo, seats: number, chosen: Options): OptionInfo[] {
  const ruledOut = setupOf(game.id).ruledOut?.(chosen) ?? [];
  return optionsOffered(game, seats).filter(({ key }) => !ruledOut.includes(key));
}

/** The points that win on a board while no house rule sets them. */
export function pointsOn(board: Scored, game: GameInfo): number | undefined {
  return setupOf(game.id).pointsOn?.(board) ?? board.points;
}

/** The same settings on a board, whose map may have its own points to win. */
export function onBoard(settings: readonly Setting[], board: Scored | undefined, game: GameInfo): Setting[] {
  const mapsOwn = board && pointsOn(board, game);
  return settings.map((setting) =>
    setting.key === "points_to_win" && setting.can_be_off ? { ...setting, mapsOwn } : setting,
  );
}
