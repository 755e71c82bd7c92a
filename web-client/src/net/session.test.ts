import { beforeEach, expect, test } from "vitest";
import type { ClientMessage, ServerMessage } from "../protocol/generated";
import { Session } from "./session";
import type { SocketListener } from "./socket";

let session: Session;
let server: SocketListener;
let sent: ClientMessage[];

const say = (message: object) => server.received(message as ServerMessage);
const sentMoves = () => sent.filter((message) => message.type === "move");
const update = (seq: number, more = {}) => say({ type: "update", seq, events: [], patch: {}, legal: [], ...more });

function connect(seq: number) {
  server.opened();
  say({ type: "welcome", token: "secret", games: [] });
  say({ type: "room", code: "ABC" });
  say({ type: "state", seq, seat: 0, view: { deck: 25 }, legal: [], log: [] });
}

beforeEach(() => {
  sent = [];
  const link = (listener: SocketListener) => {
    server = listener;
    return { send: (message: ClientMessage) => void sent.push(message) };
  };
  session = new Session(link, () => {});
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
  expect(sent.findLast(({ type }) => type === "hello")).toMatchObject({ token: "secret" });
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
  expect(session.state).toMatchObject({ room: undefined, shutOut: "There is no such room." });
});

test("a name that the server refuses is not offered again", () => {
  session.rename("\u0007");
  server.lost();
  server.opened();
  say({ type: "error", code: "bad_name", message: "Pick another name." });
  expect(sent.at(-1)).toMatchObject({ type: "hello", name: "Guest" });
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
