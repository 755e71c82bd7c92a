import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { openSocket, type Socket } from "./socket";

class FakeWebSocket {
  static readonly OPEN = 1;
  readonly readyState = FakeWebSocket.OPEN;
  readonly send = vi.fn();
  readonly close = vi.fn();
  onopen?: () => void;
  onclose?: () => void;
  onmessage?: (event: { data: string }) => void;

  constructor() {
    opened.push(this);
  }
}

let opened: FakeWebSocket[];
let socket: Socket;
let health: Response | undefined;
const listener = {
  onOpen: vi.fn(),
  onMessage: vi.fn(),
  onStall: vi.fn(),
  onClose: vi.fn(),
  onDiagnosis: vi.fn(),
  onWake: vi.fn(),
};

const pass = (seconds: number) => vi.advanceTimersByTimeAsync(seconds * 1000);
const answer = () => opened.at(-1)?.onmessage?.({ data: '{"type":"pong"}' });
const fail = () => opened.at(-1)?.onclose?.();

beforeEach(() => {
  vi.useFakeTimers();
  vi.clearAllMocks();
  vi.spyOn(Math, "random").mockReturnValue(1);
  vi.stubGlobal("WebSocket", FakeWebSocket);
  vi.stubGlobal("window", new EventTarget());
  vi.stubGlobal("document", new EventTarget());
  vi.stubGlobal("location", { href: "http://lan.test/" });
  vi.stubGlobal("fetch", async () => health ?? Promise.reject(new TypeError("Failed to fetch")));
  opened = [];
  health = undefined;
  socket = openSocket(listener);
  opened[0]?.onopen?.();
});

afterEach(() => vi.useRealTimers());

test.each([
  ["nothing answers", undefined],
  ["only a proxy answers", new Response("", { status: 503 })],
])("no socket is tried while %s, and one is soon after the server does", async (_, down) => {
  health = down;
  fail();
  await pass(150);
  expect(opened).toHaveLength(1);
  health = new Response("ok");
  await pass(4);
  expect(opened).toHaveLength(2);
  expect(listener.onDiagnosis).not.toHaveBeenCalledWith(true);
});

test.each([
  ["a server with a full disk", new Response("", { status: 503, headers: { "Hexhold-Health": "failing" } }), true],
  ["a healthy server", new Response("ok"), true],
  ["a proxy that hides the health check", new Response("", { status: 404 }), false],
])("sockets are tried with %s", async (_, response, blocked) => {
  health = response;
  for (let tries = 0; tries < 3; tries++) {
    fail();
    await pass(2);
  }
  expect(opened).toHaveLength(4);
  expect(listener.onDiagnosis).toHaveBeenLastCalledWith(blocked);
});

test("a tap that gets no answer shows within three seconds, and a late answer saves the socket", async () => {
  socket.send({ type: "leave" });
  await pass(2);
  socket.send({ type: "leave" });
  expect(listener.onStall).not.toHaveBeenCalled();
  await pass(1);
  expect(listener.onStall).toHaveBeenLastCalledWith(true);
  answer();
  await pass(6);
  expect(listener.onStall).toHaveBeenLastCalledWith(false);
  expect(listener.onClose).not.toHaveBeenCalled();
});

test("a link that dies while nobody taps shows within seven seconds, and is then given up", async () => {
  await pass(7);
  expect(listener.onStall).toHaveBeenLastCalledWith(true);
  await pass(6);
  expect(listener.onClose).toHaveBeenCalledOnce();
});

test("a close that was expected is no failure, but the next one is", () => {
  socket.expectClose();
  fail();
  expect([opened.length, listener.onClose.mock.calls.length]).toEqual([2, 0]);
  fail();
  expect(listener.onClose).toHaveBeenCalledOnce();
});
