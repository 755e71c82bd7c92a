/** A game's house rules, as its chosen map leaves them. */
import { optionsOffered, type Setting } from "../protocol/catalog";
import type { Board, View } from "../protocol/generated";
import type { GameInfo, OptionInfo, Options, Room } from "../protocol/types";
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

/** The points that win on a table's map while no house rule sets them, if the view tells. */
export function targetOf(view: View, room: Pick<Room, "options" | "own_map">, game: GameInfo): number | undefined {
  // A board on land does not say what its map's target is, and a player's map may have one.
  if (room.own_map && !view.board.points) return room.options.points_to_win ? undefined : view.points_to_win;
  return pointsOn(view.board, game);
}

/** The same settings on a map that has its own points to win. */
export function withTarget(settings: readonly Setting[], mapsOwn: number | undefined): Setting[] {
  return settings.map((setting) =>
    setting.key === "points_to_win" && setting.can_be_off ? { ...setting, mapsOwn } : setting,
  );
}

/** Whether these house rules have the phase in which everyone may build after each turn. */
export function hasBuildingPhase({ extra_building }: Options): boolean {
  return extra_building === "special_phase";
}

/** The house rule to play by in place of that phase. Not every game has paired turns. */
export function insteadOfBuildingPhase({ options }: GameInfo): { extra_building: "paired" | "none" } {
  const choices = options.find(({ key }) => key === "extra_building")?.choices ?? [];
  return { extra_building: choices.some(({ key }) => key === "paired") ? "paired" : "none" };
}
