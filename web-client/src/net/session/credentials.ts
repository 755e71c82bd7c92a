import { readStored, writeStored } from "../../browser/storage";
import type { Sent, Welcome } from "../../protocol/types";
import { words } from "../../wording/shell";

const PROTOCOL = 1;

/** What this browser sends in `hello`: who the player is, and the password or pass that admits them. */
export class Credentials {
  /** The key from a device link. It takes the place of the token. */
  deviceKey?: string;
  /** The password itself is never stored, only the pass that the server gives for it. */
  typedPassword?: string;
  private lastTried?: string;

  /**
   * The password or pass to try next. A link's pass may be stale, so it replaces the stored one only once it has
   * worked.
   */
  get password(): string | undefined {
    return this.typedPassword ?? readStored("pass.linked") ?? readStored("pass");
  }

  /** A name that was chosen here and may not have reached the server. */
  get unsentName(): string | undefined {
    return readStored("name.unsent") && readStored("name");
  }

  /** A returning player gives no name: they may have changed it on another device. */
  hello(): Sent<"hello"> {
    const token = readStored("token");
    const player = token ? { token } : { name: readStored("name") ?? words.guest };
    this.lastTried = this.password;
    return {
      type: "hello",
      protocol: PROTOCOL,
      ...(this.deviceKey ? { key: this.deviceKey } : player),
      password: this.lastTried,
    };
  }

  acceptWelcome({ token, name, pass }: Welcome) {
    if (this.deviceKey || name === readStored("name")) this.markNameSent();
    if (this.deviceKey || (readStored("name") && !this.unsentName)) writeStored("name", name);
    writeStored("token", token);
    writeStored("pass", pass);
    writeStored("pass.linked", undefined);
    this.deviceKey = this.typedPassword = undefined;
  }

  rename(name: string) {
    writeStored("name", name);
    writeStored("name.unsent", "true");
  }

  markNameSent() {
    writeStored("name.unsent", undefined);
  }

  /**
   * Forgets the refused password, because the server counts wrong tries. Returns where it came from, if there was one.
   */
  dropRefusedPassword(): "typed" | "stored" | undefined {
    const refused = this.lastTried;
    if (refused === undefined) return undefined;
    for (const key of ["pass.linked", "pass"] as const) if (readStored(key) === refused) writeStored(key, undefined);
    if (this.typedPassword !== refused) return "stored";
    this.typedPassword = undefined;
    return "typed";
  }

  /**
   * Handles `bad_name`, which refuses the token if one was sent and otherwise the name. Forgets it, and returns which
   * it was.
   */
  dropRefusedPlayer(): "token" | "name" | undefined {
    const refused = (["token", "name"] as const).find(readStored);
    if (refused) writeStored(refused, undefined);
    return refused;
  }

  forgetName() {
    writeStored("name", undefined);
  }

  forgetPlayer() {
    for (const key of ["token", "name", "name.unsent", "alone"] as const) writeStored(key, undefined);
  }
}
