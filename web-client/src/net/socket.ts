import type { ClientMessage, ServerMessage } from "../protocol/generated";

const PING_EVERY_MS = 15_000;
const ANSWER_WITHIN_MS = 8_000;
const ANSWER_ON_WAKING_MS = 3_000;
const LONGEST_RETRY_MS = 4_000;
/** It takes three, because one socket may fail just before the server comes up and another may fail by chance. */
const FAILURES_UNTIL_BLOCKED = 3;

export interface SocketListener {
  onOpen(): void;
  onMessage(message: ServerMessage): void;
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
}

function socketAddress(): string {
  return new URL("ws", location.href).href.replace(/^http/, "ws");
}

async function isServerUp(): Promise<boolean> {
  const response = await fetch("healthz", { cache: "no-store" }).catch(() => undefined);
  return response?.ok === true;
}

/** Opens a WebSocket that reconnects by itself. A message that is sent while it is down is dropped. */
export function openSocket(listener: SocketListener): Socket {
  let socket: WebSocket | undefined;
  let failures = 0;
  let failuresWhileUp = 0;
  let retry: number | undefined;
  let watchdog: number | undefined;

  function send(message: ClientMessage) {
    if (socket?.readyState === WebSocket.OPEN) socket.send(JSON.stringify(message));
  }

  function expectAnswer(withinMs = ANSWER_WITHIN_MS) {
    watchdog ??= window.setTimeout(onFailure, withinMs);
  }

  function stopExpecting() {
    clearTimeout(watchdog);
    watchdog = undefined;
  }

  function connect() {
    clearTimeout(retry);
    socket = new WebSocket(socketAddress());
    socket.onopen = () => {
      stopExpecting();
      listener.onOpen();
    };
    socket.onclose = onFailure;
    socket.onmessage = ({ data }) => {
      failures = failuresWhileUp = 0;
      stopExpecting();
      listener.onMessage(JSON.parse(data));
    };
    expectAnswer();
  }

  function close() {
    if (!socket) return;
    socket.onopen = socket.onclose = socket.onmessage = null;
    socket.close();
    socket = undefined;
    stopExpecting();
  }

  function restart() {
    close();
    connect();
  }

  function onFailure() {
    close();
    listener.onClose();
    // The random factor keeps all clients from reconnecting at the same moment after a restart.
    retry = window.setTimeout(connect, Math.min(LONGEST_RETRY_MS, 300 * 2 ** failures++) * (0.5 + Math.random() / 2));
    diagnose();
  }

  async function diagnose() {
    const failuresBefore = failures;
    const up = await isServerUp();
    if (failures !== failuresBefore) return;
    failuresWhileUp = up ? failuresWhileUp + 1 : 0;
    listener.onDiagnosis(failuresWhileUp >= FAILURES_UNTIL_BLOCKED);
  }

  // A locked phone loses its socket without a `close` event. Only an unanswered ping reveals that.
  function check(withinMs?: number) {
    if (!socket) return connect();
    send({ type: "ping" });
    expectAnswer(withinMs);
  }

  function wake() {
    check(ANSWER_ON_WAKING_MS);
    listener.onWake();
  }

  window.setInterval(() => check(), PING_EVERY_MS);
  window.addEventListener("online", wake);
  window.addEventListener("pageshow", ({ persisted }) => persisted && wake());
  document.addEventListener("visibilitychange", () => document.hidden || wake());
  connect();
  return { send, restart };
}
