import type { ClientMessage, ServerMessage } from "../protocol/generated";
import { askHealth } from "./health";
import { Watchdog } from "./watchdog";

const LONGEST_RETRY_MS = 4_000;
/** It takes three, because one socket may fail just before the server comes up and another may fail by chance. */
const FAILURES_UNTIL_BLOCKED = 3;

export interface SocketListener {
  onOpen(): void;
  onMessage(message: ServerMessage): void;
  /** The socket is `stalled` while an answer is overdue. It may still recover. */
  onStall(stalled: boolean): void;
  onClose(): void;
  /** Is called soon after `onClose`. The socket is `blocked` if it keeps failing while plain requests get through. */
  onDiagnosis(blocked: boolean): void;
  /** Is called when the page becomes visible or the network returns. Messages may have been missed. */
  onWake(): void;
}

export interface Socket {
  send(message: ClientMessage): void;
  /** Closes the socket and opens a new one at once. */
  restart(): void;
  /** The server soon closes a socket that it has not welcomed. After this call, that is not taken for a failure. */
  expectClose(): void;
}

function socketAddress(): string {
  return new URL("ws", location.href).href.replace(/^http/, "ws");
}

/** Opens a WebSocket that reconnects by itself. A message that is sent while it is down is dropped. */
export function openSocket(listener: SocketListener): Socket {
  let socket: WebSocket | undefined;
  let failures = 0;
  let failuresWhileUp = 0;
  let retry: ReturnType<typeof setTimeout> | undefined;
  let attempt = 0;
  const watchdog = new Watchdog({
    ping: () => transmit({ type: "ping" }),
    onStall: listener.onStall,
    onDead: onFailure,
  });

  function transmit(message: ClientMessage) {
    if (socket?.readyState === WebSocket.OPEN) socket.send(JSON.stringify(message));
  }

  function send(message: ClientMessage) {
    transmit(message);
    watchdog.sent();
  }

  /** Ends the socket and any attempt at one. */
  function close() {
    attempt++;
    clearTimeout(retry);
    watchdog.stop();
    if (!socket) return;
    socket.onopen = socket.onclose = socket.onmessage = null;
    socket.close();
    socket = undefined;
  }

  function restart() {
    close();
    socket = new WebSocket(socketAddress());
    socket.onopen = () => {
      watchdog.heard();
      listener.onOpen();
    };
    socket.onclose = onFailure;
    socket.onmessage = ({ data }) => {
      failures = failuresWhileUp = 0;
      watchdog.heard();
      listener.onMessage(JSON.parse(data));
    };
    watchdog.opening();
  }

  function expectClose() {
    if (socket) socket.onclose = restart;
  }

  function onFailure() {
    close();
    listener.onClose();
    retryLater();
  }

  // The random factor keeps all clients from reconnecting at the same moment after a restart.
  function retryLater() {
    retry = setTimeout(reconnect, Math.min(LONGEST_RETRY_MS, 300 * 2 ** failures++) * (0.5 + Math.random() / 2));
  }

  // Firefox delays each socket that follows a failed one, by up to a minute. So none is tried while the server is down.
  async function reconnect() {
    close();
    const thisAttempt = attempt;
    const health = await askHealth();
    if (attempt !== thisAttempt) return;
    failuresWhileUp = health === "up" ? failuresWhileUp + 1 : 0;
    listener.onDiagnosis(failuresWhileUp >= FAILURES_UNTIL_BLOCKED);
    if (health === "down") retryLater();
    else restart();
  }

  function wake() {
    if (socket) watchdog.woke();
    else reconnect();
    listener.onWake();
  }

  window.addEventListener("online", wake);
  window.addEventListener("pageshow", ({ persisted }) => persisted && wake());
  document.addEventListener("visibilitychange", () => document.hidden || wake());
  restart();
  return { send, restart, expectClose };
}
