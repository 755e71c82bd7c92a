import type { ClientMessage, Move, ServerMessage } from "../protocol/generated";
import type { Game, Options, Received, Room, Sent, Welcome } from "../protocol/types";
import { inOurLanguage } from "../wording/server";
import { words } from "../wording/shell";
import { recall, remember } from "./memory";
import { applyPatch } from "./patch";
import type { Link, SocketListener } from "./socket";

const PROTOCOL = 1;
const POINTER_MS = 10_000;

export interface SessionState {
  connection: "connecting" | "online" | "lost";
  welcome?: Welcome;
  room?: Room;
  game?: Game;
  /** Why the room in the address cannot be entered. */
  shutOut?: string;
  /** The move that the server has not answered yet. */
  pending?: Sent<"move">;
  notice?: { id: string; text: string };
  /** The places that players are pointing at, one a seat. */
  pointers?: readonly Received<"pointed">[];
}

/** Unique across reloads and tabs. `crypto.randomUUID` is missing on plain http. */
function freshId(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(3)), (part) => part.toString(36)).join("");
}

/** What the server has told this page, and the requests that keep it true across reconnects. */
export class Session {
  state: SessionState = { connection: "connecting" };

  private readonly link: Link;
  private readonly listeners = new Set<() => void>();
  private readonly hearers = new Set<(message: ServerMessage) => void>();
  private wantedRoom?: string;
  private awaiting?: "created" | "joined";

  constructor(
    connect: (listener: SocketListener) => Link,
    private readonly showRoom: (code: string | undefined) => void,
  ) {
    this.link = connect({
      opened: () => this.greet(),
      received: (message) => this.receive(inOurLanguage(message)),
      lost: () => this.set({ connection: "lost" }),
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
    if (this.state.connection === "online") this.link.send(message);
    else this.tell(words.offline);
  }

  rename(name: string) {
    if (name === recall("name")) return;
    remember("name", name);
    this.link.send({ type: "rename", name });
    this.set({});
  }

  create(variant: string, seats: number, options?: Options) {
    if (this.awaiting) return;
    if (this.state.connection === "online") this.awaiting = "created";
    this.send({ type: "create", variant, seats, options });
  }

  /** Follows the address bar into a room, or out of it. */
  enter(code: string | undefined) {
    if (code === this.wantedRoom) return;
    if (this.wantedRoom) this.link.send({ type: "leave" });
    this.wantedRoom = code;
    this.awaiting = undefined;
    this.set({ room: undefined, game: undefined, pending: undefined, shutOut: undefined, pointers: undefined });
    if (this.state.connection === "online") this.join();
  }

  /** One move at a time. It is kept until answered, and sent again after a reconnect. */
  play(move: Move) {
    if (this.state.pending) return;
    const pending = { type: "move", id: freshId(), move } as const;
    this.set({ pending, notice: undefined });
    if (this.state.connection === "online" && !this.awaiting) this.link.send(pending);
  }

  explain(moveType: string) {
    this.send({ type: "explain", id: freshId(), move_type: moveType });
  }

  tell(text: string) {
    this.set({ notice: { id: freshId(), text } });
  }

  dismiss() {
    this.set({ notice: undefined });
  }

  private set(change: Partial<SessionState>) {
    this.state = { ...this.state, ...change };
    for (const listener of this.listeners) listener();
  }

  private greet() {
    this.awaiting = undefined;
    this.link.send({ type: "hello", protocol: PROTOCOL, token: recall("token"), name: recall("name") ?? words.guest });
  }

  private join() {
    if (!this.wantedRoom) return;
    this.awaiting = "joined";
    this.link.send({ type: "join", room: this.wantedRoom });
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
      case "error":
        return this.refused(message);
    }
  }

  private welcomed(welcome: Welcome) {
    const returning = this.state.connection !== "online";
    remember("token", welcome.token);
    this.set({ connection: "online", welcome });
    if (returning) this.join();
  }

  private roomChanged(room: Room) {
    if (this.awaiting === "created") {
      this.wantedRoom = room.code;
      const alone = room.seats.length === 1;
      if (alone) remember("alone", room.code);
      this.showRoom(room.code);
      if (alone) return this.skipLobby();
    }
    if (room.code !== this.wantedRoom) return;
    this.awaiting = undefined;
    this.set({ room, shutOut: undefined });
  }

  /** A game for one has nobody to wait for. */
  private skipLobby() {
    this.awaiting = "joined";
    this.link.send({ type: "start" });
  }

  private caughtUp({ seq, seat, view, legal, log }: Received<"state">) {
    if (!this.state.room) return;
    this.set({ game: { seq, seat, view, legal, log, joinedAt: seq } });
    if (this.state.pending) this.link.send(this.state.pending);
  }

  private advanced({ seq, ack, events, patch, legal }: Received<"update">) {
    const { game, pending } = this.state;
    if (!game || this.awaiting) return;
    if (seq !== game.seq + 1) return this.join();
    this.set({
      game: { ...game, seq, legal, view: applyPatch(game.view, patch), log: [...game.log, { seq, events }] },
      pending: ack === pending?.id ? undefined : pending,
    });
  }

  private pointed(pointer: Received<"pointed">) {
    const { pointers = [] } = this.state;
    this.set({ pointers: [...pointers.filter(({ seat }) => seat !== pointer.seat), pointer] });
    setTimeout(() => this.set({ pointers: this.state.pointers?.filter((other) => other !== pointer) }), POINTER_MS);
  }

  /** A refused name must not be offered again, or no later hello would succeed. */
  private forgetName(reason: string) {
    const greeting = this.state.connection !== "online" && recall("name") !== undefined;
    remember("name", undefined);
    this.tell(reason);
    if (greeting) this.greet();
  }

  private refused({ id, code, message }: Received<"error">) {
    if (id !== undefined && id === this.state.pending?.id) this.set({ pending: undefined });
    // A move that was sent again had gone through the first time; a room never entered needs no leaving.
    if (code === "duplicate" || (code === "not_in_room" && id === undefined)) return;
    if (code === "bad_name") return this.forgetName(message);
    if (id === undefined && this.awaiting === "joined") this.set({ shutOut: message });
    else this.tell(message);
    if (id === undefined) this.awaiting = undefined;
  }
}
