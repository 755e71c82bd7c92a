import type { Board, RoomMap } from "../protocol/generated";
import type { Options } from "../protocol/types";

/** What the home page and the lobby know of a game besides its entry in the server's catalog. */
export interface VariantSetup {
  /**
   * The house rules that a new lobby starts with, at a table large enough to offer them. The server's own defaults must
   * stay as they were released.
   */
  preselected?: Options;
  /** The keys of the house rules that the `chosen` ones leave no room for. They are neither shown nor sent. */
  ruledOut?(chosen: Options): readonly string[];
  /** The points that win on a board while no house rule sets them, where those are not the board's own. */
  pointsOn?(board: Pick<Board, "points">): number;
  /** For a game for one: the fewest turns in which this browser has won under these house rules, on this map. */
  bestTurns?(options: Options, map?: RoomMap): number | undefined;
}
