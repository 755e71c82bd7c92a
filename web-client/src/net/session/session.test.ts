import { webcrypto } from "node:crypto";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { readStored, writeStored } from "../../browser/storage";
import type { ClientMessage, ServerMessage } from "../../protocol/generated";
import type { SocketListener } from "../socket";
import { Session } from "./session";

let session: Session;
let server: SocketListener;
let sent: ClientMessage[];
let shown: (string | undefined)[];

const say = (message: object) => server.received(message as ServerMessage);
const sentMoves = () => sent.filter((message) => message.type === "move");
const lastHello = () => sent.findLast((message) => message.type === "hello");
const refuse = (code: string, message = "No.") => say({ type: "error", code, message });
const welcome = (more = {}) => say({ type: "welcome", token: "secret", games: [], ...more });
const update = (seq: number, more = {}) => say({ type: "update", seq, events: [], patch: {}, legal: [], ...more });

function connect(seq: number, turn = 1) {
  server.opened();
  welcome();
  say({ type: "room", code: "ABC" });
  say({ type: "state", seq, seat: 0, view: { deck: 25, turn: { number: turn } }, legal: [], log: [] });
}

function reconnect() {
  server.lost();
  server.opened();
}

afterEach(() => vi.useRealTimers());

beforeEach(() => {
  vi.stubGlobal("crypto", webcrypto); // Node 18 has no such global.
  vi.useFakeTimers();
  for (const key of ["token", "name", "name.unsent", "pass", "pass.linked"] as const) writeStored(key, undefined);
  sent = [];
  shown = [];
  const socket = (listener: SocketListener) => {
    server = listener;
    return { send: (message: ClientMessage) => void sent.push(message), restart: () => listener.opened() };
  };
  session = new Session(socket, (code) => shown.push(code));
  session.enter("ABC");
  connect(4);
});

test("an update patches the view and extends the log", () => {
  update(5, { patch: { "/deck": 24 } });
  expect(session.state.game).toMatchObject({ seq: 5, view: { deck: 24 }, log: [{ seq: 5 }] });
});

test("a gap in the sequence is mended by joining again", () => {
  sent = [];
  update(6, { patch: { "/deck": 1 } });
  update(7);
  expect(sent).toEqual([{ type: "join", room: "ABC" }]);
  expect(session.state.game?.view.deck).toBe(25);
});

test("no second move is sent until the first is acknowledged", () => {
  session.play({ type: "roll" });
  update(5);
  session.play({ type: "roll" });
  expect(sentMoves()).toHaveLength(1);

  update(6, { ack: sentMoves()[0]?.id });
  session.play({ type: "end_turn" });
  expect(new Set(sentMoves().map(({ id }) => id)).size).toBe(2);
});

test("after a reconnect the same player sends the same move again, and a duplicate is no error", () => {
  session.play({ type: "roll" });
  server.lost();
  connect(5);
  expect(lastHello()).toMatchObject({ token: "secret" });
  const [first, again] = sentMoves();
  expect(again).toEqual(first);

  say({ type: "error", id: first?.id, code: "duplicate", message: "Made already." });
  expect(session.state).toMatchObject({ pending: undefined, notice: undefined });
});

test("a refused move is shown, and frees the player to try another", () => {
  session.play({ type: "roll" });
  say({ type: "error", id: sentMoves()[0]?.id, code: "illegal_move", message: "You have already rolled." });
  expect(session.state).toMatchObject({ pending: undefined, notice: { text: "You have already rolled." } });
});

test("a room that cannot be joined says why", () => {
  session.enter("NOPE");
  say({ type: "error", code: "no_room", message: "There is no such room." });
  expect(session.state).toMatchObject({ room: undefined, joinError: "There is no such room." });
});

test("a token that the server does not know gives way to a name, and a refused name to another", () => {
  session.rename("\u0007");
  reconnect();
  refuse("bad_name");
  expect(lastHello()).toEqual({ type: "hello", protocol: 1, name: "\u0007" });
  refuse("bad_name", "Pick another name.");
  expect(lastHello()).toEqual({ type: "hello", protocol: 1, name: "Guest" });
  expect(session.state.notice?.text).toBe("Pick another name.");
});

test("a reconnect takes over a name that was chosen on another device", () => {
  session.rename("Ann");
  session.enter("NEXT");
  say({ type: "room", code: "NEXT" });
  sent = [];
  reconnect();
  welcome({ name: "Annie" });
  expect(sent).toEqual([
    { type: "hello", protocol: 1, token: "secret" },
    { type: "join", room: "NEXT" },
  ]);
  expect(readStored("name")).toBe("Annie");
});

test("a name that was chosen offline is sent before the room is entered", () => {
  reconnect();
  session.rename("Ann");
  sent = [];
  welcome({ name: "Guest" });
  expect(sent).toEqual([
    { type: "rename", name: "Ann" },
    { type: "join", room: "ABC" },
  ]);
  expect(readStored("name")).toBe("Ann");
});

test("a game for one starts at once, and its lobby is never shown", () => {
  session.enter(undefined);
  session.create("patience", 1, { gold: true });
  expect(sent.at(-1)).toEqual({ type: "create", variant: "patience", seats: 1, options: { gold: true } });

  say({ type: "room", code: "ONE", status: "lobby", seats: [{}] });
  expect(sent.at(-1)).toEqual({ type: "start" });
  expect(session.state.room).toBeUndefined();

  say({ type: "room", code: "ONE", status: "playing", seats: [{}] });
  expect(session.state.room?.status).toBe("playing");
});

test("a move from an earlier turn is not sent again", () => {
  session.play({ type: "end_turn" });
  server.lost();
  connect(20, 5);
  expect(sentMoves()).toHaveLength(1);
  expect(session.state.pending).toBeUndefined();
});

test("an undo is asked for once, and takes the last move off the log", () => {
  update(5);
  update(6, { can_undo: true });
  expect(session.state.game?.canUndo).toBe(true);
  session.undo();
  session.undo();
  const undos = sent.filter((message) => message.type === "undo");
  expect(undos).toHaveLength(1);

  update(7, { undone: 0, ack: undos[0]?.id });
  expect(session.state).toMatchObject({ pending: undefined, game: { seq: 7, canUndo: false, log: [{ seq: 5 }] } });
});

test("waking resyncs, and a passing refusal of that does not end the game on screen", () => {
  server.woke();
  expect(sent.at(-1)).toEqual({ type: "join", room: "ABC" });
  say({ type: "error", code: "rate_limited", message: "Too fast." });
  expect(session.state.joinError).toBeUndefined();
  expect(session.state.game?.seq).toBe(4);
});

test("chat lines that come again with a resync are shown once", () => {
  say({ type: "chat", lines: [{ number: 2 }] });
  say({ type: "chat", lines: [{ number: 1 }, { number: 2 }, { number: 3 }] });
  expect(session.state.chat?.map(({ number }) => number)).toEqual([1, 2, 3]);
});

test("only a player who asked follows the table to its rematch", () => {
  const finished = { type: "room", code: "ABC", status: "finished", seats: [{}, {}] };
  say({ ...finished, rematch: "NEXT" });
  expect(shown).toEqual([]);

  say(finished);
  session.rematch();
  say({ ...finished, rematch: "NEXT" });
  expect(shown).toEqual(["NEXT"]);
});

test("a private link that is refused leaves the player who they were", () => {
  session.enter(undefined);
  session.linkDevice("stale", () => shown.push("accepted"));
  expect(sent.at(-1)).toEqual({ type: "hello", protocol: 1, key: "stale" });
  say({ type: "error", code: "bad_key", message: "That link is used up." });
  expect(sent.at(-1)).toMatchObject({ type: "hello", token: "secret" });
  welcome();
  expect(shown).toEqual([]);
});

test("a typed password is tried once and never stored, and its pass is sent from then on", () => {
  reconnect();
  refuse("password_needed");
  expect(session.state.locked).toEqual({});

  session.unlock("guess");
  refuse("wrong_password", "Wrong.");
  expect(session.state.locked).toEqual({ refusal: "Wrong." });
  reconnect();
  expect(lastHello()?.password).toBeUndefined();

  session.unlock("open sesame");
  expect(lastHello()?.password).toBe("open sesame");
  welcome({ pass: "PASS" });
  expect(session.state.locked).toBeUndefined();
  reconnect();
  expect(lastHello()?.password).toBe("PASS");
});

test("a stale link does not spoil a good pass, and a stale pass leads to the gate", () => {
  writeStored("pass", "OURS");
  writeStored("pass.linked", "LINKED");
  reconnect();
  expect(lastHello()?.password).toBe("LINKED");
  refuse("wrong_password");
  expect(lastHello()?.password).toBe("OURS");
  expect(session.state.locked).toBeUndefined();

  refuse("wrong_password");
  expect(session.state.locked?.refusal).toContain("has changed");
  expect(readStored("pass")).toBeUndefined();
});

test("a hello that came too soon is said again later, with the same pass", () => {
  writeStored("pass", "OURS");
  reconnect();
  sent = [];
  refuse("rate_limited");
  expect(sent).toEqual([]);
  vi.runOnlyPendingTimers();
  expect(sent).toMatchObject([{ type: "hello", password: "OURS" }]);
});

test("an erased player is forgotten, and nobody returns in their place", () => {
  session.rename("Ann");
  refuse("erased", "Gone.");
  sent = [];
  reconnect();
  expect(sent).toEqual([]);
  expect([session.state.erased, readStored("token"), readStored("name")]).toEqual(["Gone.", undefined, undefined]);
});

test("a full server is explained, and a room can be asked for again", () => {
  session.enter(undefined);
  session.create("classic", 4);
  refuse("server_full", "The server is full.");
  expect(session.state.notice?.text).toBe("The server is full.");
  session.create("classic", 4);
  expect(sent.filter(({ type }) => type === "create")).toHaveLength(2);
});
