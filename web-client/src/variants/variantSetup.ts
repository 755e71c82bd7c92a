import type { Options } from "../protocol/types";

/** What the home page and the lobby know of a game besides its entry in the server's catalog. */
export interface VariantSetup {
  /**
   * The house rules that a new lobby starts with, at a table large enough to offer them. The server's own defaults must
   * stay as they were released.
   */
  preselected?: Options;
  /** For a game for one: the fewest turns in which this browser has won under these house rules. */
  bestTurns?(options: Options): number | undefined;
}
