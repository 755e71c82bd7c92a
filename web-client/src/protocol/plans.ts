import type { MapChoice } from "./generated";
import type { Options, RoomSettings } from "./types";

/** A room to open. */
export interface LobbyPlan {
  variant: string;
  seats: number;
  options?: Options;
  /** A player's map, in place of the house rule `map`. */
  own_map?: MapChoice;
  settings?: Partial<RoomSettings>;
}

/** A game to start at once. */
export interface GamePlan extends LobbyPlan {
  /** The level of the bots that take the other seats. */
  level?: string;
}
