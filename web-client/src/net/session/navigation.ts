import { writeStored } from "../../browser/storage";
import type { Options, Received, Room } from "../../protocol/types";
import { words } from "../../wording/shell";
import { dropErasedLines } from "./chat";
import type { Connection } from "./connection";
import { NO_ROOM, type SessionStore } from "./state";

/** These errors put a player out of a room even when they are already in it. */
const EVICTING_ERRORS = ["no_room", "no_spectators"];

/** What to do as soon as the room allows it: start a game for one, or follow the table to its rematch. */
type Intent = "start" | "rematch";

type Phase =
  | { type: "outside" }
  /** The page has asked for a new room, and does not know its code yet. */
  | { type: "creating" }
  /** The page waits for the room's state, either for the first time or to catch up. */
  | { type: "joining"; code: string; intent?: Intent; asLatecomer?: boolean }
  | { type: "inside"; code: string; intent?: Intent }
  /** The server refused the player, or sent them away. The page tries again after a reconnect. */
  | { type: "refused"; code: string };

/** Keeps the page in the room that the address bar names, across reconnects. */
export class Navigation {
  private phase: Phase = { type: "outside" };

  /** `showRoom` puts a room into the address bar. */
  constructor(
    private readonly connection: Connection,
    private readonly store: SessionStore,
    private readonly showRoom: (code: string) => void,
  ) {}

  /** Whether a request to create or join a room is still unanswered. */
  get waiting(): boolean {
    return this.phase.type === "creating" || this.phase.type === "joining";
  }

  private get code(): string | undefined {
    return "code" in this.phase ? this.phase.code : undefined;
  }

  /** Leaves the current room, if there is one, and joins the given one, if there is one. */
  enter(code: string | undefined, intent?: Intent) {
    if (code === this.code) return;
    // Going to another page, as by the browser's Back button, gives up no seat in a lobby.
    const keep = this.store.state.room?.status === "lobby" ? { keep_seat: true } : {};
    if (this.code) this.connection.sendIfOnline({ type: "leave", ...keep });
    this.phase = code ? { type: "joining", code, intent } : { type: "outside" };
    this.store.update(NO_ROOM);
    this.rejoin();
  }

  /** Leaves a lobby for good. */
  giveUpSeat() {
    this.connection.sendIfOnline({ type: "leave" });
    this.phase = { type: "outside" };
    this.store.update(NO_ROOM);
  }

  create(variant: string, seats: number, options?: Options) {
    if (this.phase.type !== "outside") return;
    if (this.connection.online) this.phase = { type: "creating" };
    this.connection.send({ type: "create", variant, seats, options });
  }

  /** Goes on to this table's next game. The first player to ask opens its room. */
  rematch() {
    const code = this.store.state.room?.rematch;
    if (code) return this.showRoom(code);
    if (this.phase.type === "joining" || this.phase.type === "inside") {
      this.phase = { ...this.phase, intent: "rematch" };
    }
    this.connection.send({ type: "rematch" });
  }

  /** Joins the current room again, which makes the server send its whole state. */
  rejoin() {
    if (!("code" in this.phase)) return;
    this.phase = { ...this.phase, type: "joining" };
    this.connection.sendIfOnline({ type: "join", room: this.phase.code });
  }

  onWelcome() {
    // The answer to `create` was lost with the old socket.
    if (this.phase.type === "creating") this.phase = { type: "outside" };
    this.rejoin();
  }

  /** A page that was hidden or offline may have missed messages. */
  onWake() {
    if (this.phase.type === "inside") this.rejoin();
  }

  onRoom(room: Room) {
    const { code, seats, rematch } = room;
    if (this.phase.type === "creating") {
      this.phase = { type: "joining", code, intent: this.showNewRoom(code, seats.length) };
    }
    if (code !== this.code) return;
    const intent = "intent" in this.phase ? this.phase.intent : undefined;
    if (intent === "start" && room.status === "lobby") {
      this.phase = { type: "joining", code };
      return this.connection.send({ type: "start" });
    }
    const before = this.store.state.room;
    this.phase = { type: "inside", code, intent };
    this.store.update({ room, joinError: undefined });
    dropErasedLines(this.store);
    // A latecomer who may now watch has yet to be sent the game.
    if (room.seat === null && before?.settings.spectators === false && room.settings.spectators) this.rejoin();
    if (intent === "rematch" && rematch) this.enter(rematch, this.showNewRoom(rematch, seats.length));
  }

  onLeft({ reason }: Received<"left">) {
    if (reason) this.shutOut(words.sentAway[reason]);
  }

  /** Takes an error as the answer to an unanswered `create` or `join`. Returns whether a screen shows the error. */
  onError({ code, message }: Received<"error">): boolean {
    if (this.phase.type === "creating") this.phase = { type: "outside" };
    if (this.phase.type !== "joining") return false;
    if (code === "no_spectators" && !this.phase.asLatecomer) {
      this.phase = { ...this.phase, asLatecomer: true };
      this.connection.sendIfOnline({ type: "join", room: this.phase.code, wait_for_seat: true });
      return true;
    }
    const fatal = !this.store.state.room || EVICTING_ERRORS.includes(code);
    if (fatal) this.shutOut(message);
    else this.phase = { ...this.phase, type: "inside" };
    return fatal;
  }

  /** Shows a room that this page has opened. A game for one has nobody to wait for, so it is to start at once. */
  private showNewRoom(code: string, seats: number): Intent | undefined {
    const alone = seats === 1;
    if (alone) writeStored("alone", code);
    this.showRoom(code);
    return alone ? "start" : undefined;
  }

  private shutOut(joinError: string) {
    if (this.code) this.phase = { type: "refused", code: this.code };
    this.store.update({ ...NO_ROOM, joinError });
  }
}
