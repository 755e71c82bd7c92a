import { webcrypto } from "node:crypto";
import { beforeEach, expect, test, vi } from "vitest";
import type { ClientMessage, ServerMessage } from "../../protocol/generated";
import type { Received, Room } from "../../protocol/types";
import { Store } from "../../store";
import { dismissToast, toastStore } from "../../ui/toasts";
import type { Connection } from "./connection";
import type { Navigation } from "./navigation";
import { Play } from "./play";
import type { SessionState } from "./state";

let play: Play;
let store: Store<SessionState>;
let sent: ClientMessage[];

const toast = () => toastStore.state.toast?.text;
const received = <Type extends ServerMessage["type"]>(type: Type, fields: object) =>
  ({ type, ...fields }) as Received<Type>;
const stateIn = (turn: number, more = {}) =>
  received("state", { seq: 4, seat: 0, view: { turn: { number: turn } }, legal: [], log: [], ...more });
const update = (seq: number, more = {}) => received("update", { seq, events: [], patch: {}, legal: [], ...more });

beforeEach(() => {
  vi.stubGlobal("crypto", webcrypto); // Node 18 has no such global.
  dismissToast();
  sent = [];
  const send = (message: ClientMessage) => void sent.push(message);
  store = new Store<SessionState>({ connection: "online", room: {} as Room });
  play = new Play({ send, sendIfOnline: send } as Connection, store, { waiting: false } as Navigation);
  play.onState(stateIn(1));
});

test("a move that must wait for an earlier one is refused aloud, until the earlier one is answered", () => {
  play.move({ type: "roll" });
  play.move({ type: "end_turn" });
  expect([sent.length, toast()]).toEqual([1, expect.stringContaining("still on its way")]);
  play.onUpdate(update(5, { ack: store.state.pending?.id }));
  expect(toast()).toBeUndefined();
});

test("a move that is dropped because its turn has passed is not dropped in silence", () => {
  play.move({ type: "roll" });
  play.onState(stateIn(2));
  expect(toast()).toContain("moved on before your last move was confirmed");
});

test("earlier moves are put in front of the log, once", () => {
  const entry = (seq: number) => ({ seq, events: [] });
  play.onState(stateIn(1, { seq: 6, moves: 4, log: [entry(3), entry(6)] }));
  play.loadEarlierLog();
  expect(sent).toEqual([{ type: "read_log", before: 3 }]);
  const answer = received("log", { before: 3, entries: [entry(1), { ...entry(2), timed_out: 0 }] });
  play.onLog(answer);
  play.onLog(answer);
  expect(store.state.game).toMatchObject({
    earlierMoves: 0,
    log: [{ seq: 1 }, { timedOut: 0 }, { seq: 3 }, { seq: 6 }],
  });
});
