import { readStored } from "../../browser/storage";
import type { Received, Welcome } from "../../protocol/types";
import { showToast } from "../../ui/toasts";
import { words } from "../../wording/shell";
import type { Socket } from "../socket";
import { Credentials } from "./credentials";
import { NO_ROOM, type SessionStore } from "./state";

const RETRY_HELLO_MS = 5_000;

/** Gets the player admitted: sends `hello`, and handles the server's password, device links and the player's name. */
export class Login {
  private readonly credentials = new Credentials();
  private onDeviceLinked?: () => void;
  private retryTimer?: ReturnType<typeof setTimeout>;

  constructor(
    private readonly socket: Socket,
    private readonly store: SessionStore,
  ) {}

  rename(name: string) {
    if (name === readStored("name")) return;
    this.credentials.rename(name);
    if (this.store.state.connection === "online") this.socket.send({ type: "rename", name });
    this.announceName();
  }

  /** Becomes the player who made a device link. A socket may say hello only once, so this opens a new one. */
  linkDevice(key: string, onLinked: () => void) {
    this.credentials.deviceKey = key;
    this.onDeviceLinked = onLinked;
    this.store.update({ connection: "connecting" });
    this.socket.restart();
  }

  /** Tries again with a typed password or, if there is none, with the pass that a link has just brought. */
  unlock(password?: string) {
    if (this.store.state.barrier?.type !== "password") return;
    this.credentials.typedPassword = password;
    this.store.update({ barrier: { type: "password" } });
    this.socket.restart();
  }

  sendHello() {
    clearTimeout(this.retryTimer);
    // A hello would create a new player before the erased one has read what happened.
    if (this.store.state.barrier?.type !== "erased") this.socket.send(this.credentials.hello());
  }

  onWelcome(welcome: Welcome) {
    this.credentials.acceptWelcome(welcome);
    this.store.update({ connection: "online", barrier: undefined, welcome });
    this.onDeviceLinked?.();
    this.onDeviceLinked = undefined;
    const name = this.credentials.unsentName;
    if (name) this.socket.send({ type: "rename", name });
  }

  onHelloRefused({ code, message }: Received<"error">) {
    if (code === "password_needed" || code === "wrong_password") return this.onPasswordRefused(message);
    if (code === "bad_key") {
      this.credentials.deviceKey = this.onDeviceLinked = undefined;
      showToast(message);
      return this.sendHello();
    }
    const dropped = code === "bad_name" && this.credentials.dropRefusedPlayer();
    if (dropped === "name") showToast(message);
    if (dropped) return this.sendHello();
    // What remains is temporary, such as too many tries or a full disk.
    if (this.store.state.barrier?.type === "password") this.askForPassword(message);
    else showToast(message);
    this.retryTimer = setTimeout(() => this.sendHello(), RETRY_HELLO_MS);
  }

  onNameAccepted() {
    this.credentials.markNameSent();
  }

  onNameRefused(message: string) {
    this.credentials.forgetName();
    this.announceName();
    showToast(message);
  }

  onErased(reason: string) {
    this.credentials.forgetPlayer();
    this.store.update({ ...NO_ROOM, barrier: { type: "erased", reason } });
  }

  private onPasswordRefused(message: string) {
    const source = this.credentials.dropRefusedPassword();
    if (this.credentials.password !== undefined) return this.sendHello();
    this.store.update({ connection: "connecting" });
    this.askForPassword(source === "typed" ? message : source && words.stalePass);
  }

  private askForPassword(refusal: string | undefined) {
    this.store.update({ barrier: { type: "password", refusal } });
  }

  /** The name is kept in storage, which all tabs share. An empty update makes the screens read it again. */
  private announceName() {
    this.store.update({});
  }
}
