import type { ClientMessage } from "../../protocol/generated";
import { showToast } from "../../ui/toasts";
import { words } from "../../wording/shell";
import type { Socket } from "../socket";
import type { SessionStore } from "./state";

/** The socket, as the parts of a session use it once the server has welcomed the player. */
export class Connection {
  constructor(
    private readonly socket: Socket,
    private readonly store: SessionStore,
  ) {}

  get online(): boolean {
    return this.store.state.connection === "online";
  }

  /** Sends what the player asked for, or tells them that they are offline. */
  send(message: ClientMessage) {
    if (this.online) this.socket.send(message);
    else showToast(words.offline);
  }

  /** Sends a message that needs no warning when offline, because reconnecting makes up for it. */
  sendIfOnline(message: ClientMessage) {
    if (this.online) this.socket.send(message);
  }
}
