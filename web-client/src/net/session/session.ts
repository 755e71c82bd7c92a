import { readStored, writeStored } from "../../browser/storage";
import type { ClientMessage, Move, ServerMessage } from "../../protocol/generated";
import type { ChatLine, Game, Options, Received, Room, Sent, Welcome } from "../../protocol/types";
import { inOurLanguage } from "../../wording/server";
import { words } from "../../wording/shell";
import type { Socket, SocketListener } from "../socket";
import { Credentials } from "./credentials";
import { gameAfter, gameIn, withLines } from "./updates";

const GREET_AGAIN_MS = 5_000;
const POINTER_MS = 10_000;

/** Errors that put a player out of a room that they are in. */
const BARRED = ["no_room", "no_spectators"];

type Action = Sent<"move" | "move_batch" | "undo">;

export interface SessionState {
  connection: "connecting" | "online" | "lost";
  /** The server answers, but no WebSocket gets through to it. */
  blocked?: boolean;
  /** The server wants its password. `refusal` says why the last try failed. */
  locked?: { refusal?: string };
  /** What the server said when the admin erased this player. */
  erased?: string;
  welcome?: Welcome;
  room?: Room;
  game?: Game;
  /** Why the room in the address cannot be entered. */
  joinError?: string;
  /** The move that the server has not answered yet. */
  pending?: Action;
  notice?: { id: string; text: string };
  /** The places that players are pointing at, one a seat. */
  pointers?: readonly Received<"pointed">[];
  chat?: readonly ChatLine[];
  /** The turn timer, and the `performance.now()` at which it stood so. */
  clock?: Received<"clock"> & { at: number };
}

const OUTSIDE = {
  room: undefined,
  game: undefined,
  pending: undefined,
  joinError: undefined,
  pointers: undefined,
  chat: undefined,
  clock: undefined,
};

/** Unique across reloads and tabs. `crypto.randomUUID` is missing on plain http. */
function freshId(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(3)), (part) => part.toString(36)).join("");
}

/** What the server has told this page, and the requests that keep it true across reconnects. */
export class Session {
  state: SessionState = { connection: "connecting" };

  private readonly socket: Socket;
  private readonly listeners = new Set<() => void>();
  private readonly hearers = new Set<(message: ServerMessage) => void>();
  private readonly credentials = new Credentials();
  private wantedRoom?: string;
  private awaiting?: "created" | "joined";
  private wantsRematch = false;
  /** A game for one has nobody to wait for, so its lobby is skipped. */
  private startAtOnce = false;
  private adopted?: () => void;
  private greetAgain?: ReturnType<typeof setTimeout>;

  constructor(
    connect: (listener: SocketListener) => Socket,
    private readonly showRoom: (code: string | undefined) => void,
  ) {
    this.socket = connect({
      opened: () => this.greet(),
      received: (message) => this.receive(inOurLanguage(message)),
      lost: () => this.set({ connection: "lost" }),
      diagnosed: (blocked) => this.set({ blocked }),
      woke: () => this.state.room && !this.awaiting && this.join(),
    });
  }

  subscribe = (listener: () => void) => {
    this.listeners.add(listener);
    return () => void this.listeners.delete(listener);
  };

  /** Calls `hear` with each message of a type, once the session has dealt with it. Returns the way to stop. */
  on<Type extends ServerMessage["type"]>(type: Type, hear: (message: Received<Type>) => void): () => void {
    const hearer = (message: ServerMessage) => message.type === type && hear(message as Received<Type>);
    this.hearers.add(hearer);
    return () => void this.hearers.delete(hearer);
  }

  send(message: ClientMessage) {
    if (this.state.connection === "online") this.socket.send(message);
    else this.tell(words.offline);
  }

  rename(name: string) {
    if (name === readStored("name")) return;
    this.credentials.rename(name);
    if (this.state.connection === "online") this.socket.send({ type: "rename", name });
    this.set({});
  }

  /** Becomes the player who made a private link. A connection says hello only once, so this takes a new one. */
  linkDevice(key: string, accepted: () => void) {
    this.credentials.deviceKey = key;
    this.adopted = accepted;
    this.set({ connection: "connecting" });
    this.socket.restart();
  }

  /** Knocks again, with a password that was typed or else with the pass that a link has just brought. */
  unlock(password?: string) {
    if (!this.state.locked) return;
    this.credentials.typedPassword = password;
    this.set({ locked: {} });
    this.socket.restart();
  }

  create(variant: string, seats: number, options?: Options) {
    if (this.awaiting) return;
    if (this.state.connection === "online") this.awaiting = "created";
    this.send({ type: "create", variant, seats, options });
  }

  /** Goes on to the next game of this table, which the first to ask opens. */
  rematch() {
    const code = this.state.room?.rematch;
    if (code) return this.showRoom(code);
    this.wantsRematch = true;
    this.send({ type: "rematch" });
  }

  /** Follows the address bar into a room, or out of it. */
  enter(code: string | undefined) {
    if (code === this.wantedRoom) return;
    if (this.wantedRoom && this.state.connection === "online") this.socket.send({ type: "leave" });
    this.wantedRoom = code;
    this.awaiting = undefined;
    this.wantsRematch = false;
    this.set(OUTSIDE);
    this.join();
  }

  play(move: Move) {
    this.act({ type: "move", id: freshId(), move });
  }

  /** Several bank trades or builds: all of them, or none. */
  playAll(moves: Move[]) {
    this.act({ type: "move_batch", id: freshId(), moves });
  }

  undo() {
    this.act({ type: "undo", id: freshId() });
  }

  explain(moveType: string) {
    if (this.state.room?.paused_by !== undefined) this.tell(words.paused);
    else this.send({ type: "explain", id: freshId(), move_type: moveType });
  }

  tell(text: string) {
    this.set({ notice: { id: freshId(), text } });
  }

  dismiss() {
    this.set({ notice: undefined });
  }

  /** One action at a time. It is kept until answered, and sent again after a reconnect. */
  private act(action: Action) {
    if (this.state.pending) return;
    this.set({ pending: action, notice: undefined });
    if (this.state.connection === "online" && !this.awaiting) this.socket.send(action);
  }

  private set(change: Partial<SessionState>) {
    this.state = { ...this.state, ...change };
    for (const listener of this.listeners) listener();
  }

  private greet() {
    this.awaiting = undefined;
    clearTimeout(this.greetAgain);
    // Nobody takes an erased player's place before they have read why.
    if (!this.state.erased) this.socket.send(this.credentials.hello());
  }

  private join() {
    if (!this.wantedRoom || this.state.connection !== "online") return;
    this.awaiting = "joined";
    this.socket.send({ type: "join", room: this.wantedRoom });
  }

  private receive(message: ServerMessage) {
    this.apply(message);
    for (const hearer of this.hearers) hearer(message);
  }

  private apply(message: ServerMessage) {
    switch (message.type) {
      case "welcome":
        return this.welcomed(message);
      case "room":
        return this.roomChanged(message);
      case "state":
        return this.caughtUp(message);
      case "update":
        return this.advanced(message);
      case "explanation":
        return this.tell(message.message);
      case "pointed":
        return this.pointed(message);
      case "chat":
        return this.state.room && this.set({ chat: withLines(this.state.chat ?? [], message.lines) });
      case "clock":
        return this.state.room && this.set({ clock: { ...message, at: performance.now() } });
      case "left":
        return message.reason && this.set({ ...OUTSIDE, joinError: words.sentAway[message.reason] });
      case "error":
        if (message.code === "erased") return this.erased(message.message);
        return this.state.connection === "online" ? this.refused(message) : this.turnedAway(message);
    }
  }

  private welcomed(welcome: Welcome) {
    this.credentials.welcomed(welcome);
    this.set({ connection: "online", blocked: false, locked: undefined, welcome });
    this.adopted?.();
    this.adopted = undefined;
    const name = this.credentials.unsentName;
    if (name) this.socket.send({ type: "rename", name });
    this.join();
  }

  /** The answer to hello was an error. */
  private turnedAway({ code, message }: Received<"error">) {
    const { credentials } = this;
    if (code === "password_needed" || code === "wrong_password") {
      const refused = credentials.dropRefusedPassword();
      if (credentials.password !== undefined) return this.greet();
      const refusal = refused === "typed" ? message : refused && words.stalePass;
      return this.set({ connection: "connecting", blocked: false, locked: { refusal } });
    }
    if (code === "bad_key") {
      credentials.deviceKey = this.adopted = undefined;
      this.tell(message);
      return this.greet();
    }
    const dropped = code === "bad_name" && credentials.dropRefusedPlayer();
    if (dropped === "name") this.tell(message);
    if (dropped) return this.greet();

    // Too many tries, or a full disk: either passes.
    if (this.state.locked) this.set({ locked: { refusal: message } });
    else this.tell(message);
    this.greetAgain = setTimeout(() => this.greet(), GREET_AGAIN_MS);
  }

  private erased(reason: string) {
    this.credentials.forgetPlayer();
    this.set({ ...OUTSIDE, erased: reason });
  }

  private roomChanged(room: Room) {
    // A rename has no answer of its own, but the request for a room follows it.
    if (this.awaiting) this.credentials.nameArrived();
    if (this.awaiting === "created") {
      this.wantedRoom = room.code;
      this.goOnTo(room.code, room.seats.length);
    }
    if (room.code !== this.wantedRoom) return;
    if (this.startAtOnce && room.status === "lobby") return this.skipLobby();
    this.awaiting = undefined;
    this.set({ room, joinError: undefined });
    if (this.wantsRematch && room.rematch) this.goOnTo(room.rematch, room.seats.length);
  }

  /** Moves to a room that this page has just opened. */
  private goOnTo(code: string, seats: number) {
    this.startAtOnce = seats === 1;
    if (this.startAtOnce) writeStored("alone", code);
    this.showRoom(code);
  }

  private skipLobby() {
    this.startAtOnce = false;
    this.awaiting = "joined";
    this.socket.send({ type: "start" });
  }

  private caughtUp(state: Received<"state">) {
    if (!this.state.room) return;
    // A click from before a long gap must not end a later turn.
    const sameTurn = state.view.turn.number === this.state.game?.view.turn.number;
    const pending = sameTurn ? this.state.pending : undefined;
    this.set({ game: gameIn(state), pending });
    if (pending) this.socket.send(pending);
  }

  private advanced(update: Received<"update">) {
    const { game, pending } = this.state;
    if (!game || this.awaiting) return;
    if (update.seq !== game.seq + 1) return this.join();
    this.set({ game: gameAfter(game, update), pending: update.ack === pending?.id ? undefined : pending });
    if (update.timed_out === game.seat) this.tell(words.timedOut);
  }

  private pointed(pointer: Received<"pointed">) {
    const { pointers = [] } = this.state;
    this.set({ pointers: [...pointers.filter(({ seat }) => seat !== pointer.seat), pointer] });
    setTimeout(() => this.set({ pointers: this.state.pointers?.filter((other) => other !== pointer) }), POINTER_MS);
  }

  private refused({ id, code, message }: Received<"error">) {
    if (id !== undefined && id === this.state.pending?.id) this.set({ pending: undefined });
    // A move that was sent again had gone through the first time; a room never entered needs no leaving.
    if (code === "duplicate" || (code === "not_in_room" && id === undefined)) return;
    if (code === "bad_name") {
      writeStored("name", undefined);
      return this.tell(message);
    }
    const entering = id === undefined && this.awaiting === "joined";
    if (entering && (!this.state.room || BARRED.includes(code))) this.set({ ...OUTSIDE, joinError: message });
    else this.tell(message);
    if (id === undefined) this.awaiting = undefined;
  }
}
