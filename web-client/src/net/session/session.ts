import type { ClientMessage, ServerMessage } from "../../protocol/generated";
import type { Received } from "../../protocol/types";
import { Store } from "../../store";
import { showToast } from "../../ui/toasts";
import { translateMessage } from "../../wording/server";
import type { Socket, SocketListener } from "../socket";
import { addChatLines, addPointer } from "./chat";
import { Connection } from "./connection";
import { Invitations } from "./invitations";
import { Login } from "./login";
import { Navigation } from "./navigation";
import { isAutomatic, Play } from "./play";
import type { SessionState } from "./state";

/** The page's session with the server. It dispatches each message to the login, the navigation, the game or the chat. */
export class Session {
  readonly store = new Store<SessionState>({ connection: "connecting" });
  readonly login: Login;
  readonly navigation: Navigation;
  readonly invitations: Invitations;
  readonly play: Play;

  private readonly connection: Connection;
  private readonly listeners = new Set<(message: ServerMessage) => void>();

  /** `showRoom` puts a room into the address bar. */
  constructor(openSocket: (listener: SocketListener) => Socket, showRoom: (code: string) => void) {
    const socket = openSocket({
      onOpen: () => this.login.sendHello(),
      onMessage: (message) => this.receive(translateMessage(message)),
      onStall: (stalled) => this.store.update({ stalled }),
      onClose: () => this.onClose(),
      onDiagnosis: (blocked) => this.onDiagnosis(blocked),
      onWake: () => this.navigation.onWake(),
    });
    this.connection = new Connection(socket, this.store);
    this.login = new Login(socket, this.store);
    this.navigation = new Navigation(this.connection, this.store, showRoom);
    this.invitations = new Invitations(this.connection, this.store);
    this.play = new Play(this.connection, this.store, this.navigation);
  }

  get state(): SessionState {
    return this.store.state;
  }

  /** Sends a request that needs no state of its own, or tells the player that they are offline. */
  send(message: ClientMessage) {
    this.connection.send(message);
  }

  /** Calls `handle` with each message of a type, after the session has handled it. The result unsubscribes. */
  on<Type extends ServerMessage["type"]>(type: Type, handle: (message: Received<Type>) => void): () => void {
    const listener = (message: ServerMessage) => message.type === type && handle(message as Received<Type>);
    this.listeners.add(listener);
    return () => void this.listeners.delete(listener);
  }

  private onClose() {
    // A blocked page keeps trying, and each failure must not take its explanation off the screen.
    if (this.state.connection !== "blocked") this.store.update({ connection: "lost" });
  }

  private onDiagnosis(blocked: boolean) {
    const { connection } = this.state;
    if (connection === "lost" || connection === "blocked")
      this.store.update({ connection: blocked ? "blocked" : "lost" });
  }

  private receive(message: ServerMessage) {
    this.dispatch(message);
    for (const listener of this.listeners) listener(message);
  }

  private dispatch(message: ServerMessage) {
    switch (message.type) {
      case "welcome":
        this.invitations.onWelcome();
        this.login.onWelcome(message);
        return this.navigation.onWelcome();
      case "registered":
        return this.login.onRegistered(message);
      case "pong":
        return this.login.onNameAccepted();
      case "room":
        // The server does not confirm a rename, but it has handled one once it answers a later request.
        if (this.navigation.waiting) this.login.onNameAccepted();
        return this.navigation.onRoom(message);
      case "invitation":
        return this.invitations.onAnswer(message);
      case "left":
        return this.navigation.onLeft(message);
      case "state":
        return this.play.onState(message);
      case "update":
        return this.play.onUpdate(message);
      case "log":
        return this.play.onLog(message);
      case "clock":
        return this.play.onClock(message);
      case "explanation":
        return showToast(message.message);
      case "chat":
        return addChatLines(this.store, message);
      case "pointed":
        return addPointer(this.store, message);
      case "error":
        return this.onError(message);
    }
  }

  private onError(error: Received<"error">) {
    const { id, code, message } = error;
    if (code === "erased") return this.login.onErased(message);
    if (code === "merged") return this.login.onMerged();
    if (!this.connection.online) return this.login.onHelloRefused(error);
    if (code === "signed_out") return this.login.onSignedOut(this.state.welcome?.token, message);
    this.play.onError(error);
    // A move that was sent again had already been made.
    if (code === "duplicate") return;
    // Nobody tapped for this move, so nobody needs to hear that it came too late.
    if (isAutomatic(id)) return;
    // The page has left a room that it never got into.
    if (code === "not_in_room" && id === undefined) return;
    if (code === "bad_name") return this.login.onNameRefused(message);
    const shown = id === undefined && (this.invitations.onAnswer(error) || this.navigation.onError(error));
    if (!shown) showToast(message);
  }
}
