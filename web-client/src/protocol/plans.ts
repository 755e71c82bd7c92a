import type { Options, RoomSettings } from "./types";

/** A room to open. */
export interface LobbyPlan {
  variant: string;
  seats: number;
  options?: Options;
  settings?: Partial<RoomSettings>;
}

/** A game to start at once. */
export interface GamePlan extends LobbyPlan {
  /** The level of the bots that take the other seats. */
  level?: string;
}
