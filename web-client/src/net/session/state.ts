import type { ChatLine, Game, Pointer, Received, Room, Sent, Welcome } from "../../protocol/types";
import type { Store } from "../../store";

/** Why the server does not admit this browser. */
export type Barrier =
  /** The server wants its password. `refusal` says why the last try failed. */
  | { type: "password"; refusal?: string }
  /** The admin has erased this player, or the server runs on a database that does not have them. */
  | { type: "erased"; reason: string }
  /** The player has signed this device out, here or on another. */
  | { type: "signed_out"; reason: string };

/** A request that changes the game. */
export type Action = Sent<"move" | "move_batch" | "undo">;

/** What the server has told this page. */
export interface SessionState {
  /**
   * The connection is `online` from the server's welcome until the socket fails. It is `blocked` when the server
   * answers plain requests but no WebSocket gets through.
   */
  connection: "connecting" | "online" | "lost" | "blocked";
  /** Whether the server's answer is overdue, although the socket has not failed yet. */
  stalled?: boolean;
  barrier?: Barrier;
  welcome?: Welcome;
  /** The key of a link that was opened or pasted, until it is used or turned down. It is kept nowhere else. */
  linkedKey?: string;
  /** What the server said of a room that the player has not joined. */
  invitation?: { code: string; answer: Received<"invitation" | "error"> };
  /** The page has asked for a new room, and waits for it. */
  creating?: boolean;
  /** The code of a finished game whose review wants the page in its room. */
  reviewing?: string;
  room?: Room;
  /** Why the room in the address bar cannot be entered. */
  joinError?: string;
  game?: Game;
  /** The action that the server has not answered yet. */
  pending?: Action;
  /** The turn timer, with the `performance.now()` at which it arrived. */
  clock?: Received<"clock"> & { at: number };
  chat?: readonly ChatLine[];
  /** The places that players are pointing at. A seat has at most one. */
  pointers?: readonly Pointer[];
}

export type SessionStore = Store<SessionState>;

/** The update that forgets everything about the current room. */
export const NO_ROOM = {
  creating: undefined,
  room: undefined,
  joinError: undefined,
  game: undefined,
  pending: undefined,
  clock: undefined,
  chat: undefined,
  pointers: undefined,
} satisfies Partial<SessionState>;
