import type { ClientMessage, ServerMessage } from "../protocol/generated";

const PING_EVERY_MS = 15_000;
const ANSWER_WITHIN_MS = 8_000;
const LONGEST_RETRY_MS = 4_000;

export interface SocketListener {
  opened(): void;
  received(message: ServerMessage): void;
  lost(): void;
}

export interface Link {
  send(message: ClientMessage): void;
}

function socketAddress(): string {
  return new URL("ws", location.href).href.replace(/^http/, "ws");
}

/** A WebSocket that mends itself. A message sent while it is down is dropped. */
export function keepConnected(listener: SocketListener): Link {
  let socket: WebSocket | undefined;
  let failures = 0;
  let retry: number | undefined;
  let watchdog: number | undefined;

  function send(message: ClientMessage) {
    if (socket?.readyState === WebSocket.OPEN) socket.send(JSON.stringify(message));
  }

  function expectAnswer() {
    watchdog ??= window.setTimeout(drop, ANSWER_WITHIN_MS);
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
      listener.opened();
    };
    socket.onclose = drop;
    socket.onmessage = ({ data }) => {
      failures = 0;
      stopExpecting();
      listener.received(JSON.parse(data));
    };
    expectAnswer();
  }

  function drop() {
    if (!socket) return;
    socket.onopen = socket.onclose = socket.onmessage = null;
    socket.close();
    socket = undefined;
    stopExpecting();
    listener.lost();
    // The jitter spreads out the crowd that returns after a restart.
    retry = window.setTimeout(connect, Math.min(LONGEST_RETRY_MS, 300 * 2 ** failures++) * (0.5 + Math.random() / 2));
  }

  // A locked phone loses its socket without a `close`, so only an unanswered ping tells.
  function check() {
    if (!socket) return connect();
    send({ type: "ping" });
    expectAnswer();
  }

  window.setInterval(check, PING_EVERY_MS);
  window.addEventListener("online", check);
  window.addEventListener("pageshow", check);
  document.addEventListener("visibilitychange", () => document.hidden || check());
  connect();
  return { send };
}
