import { readStored, writeStored } from "../../browser/storage";
import type { Sent, Welcome } from "../../protocol/types";
import { words } from "../../wording/shell";

const PROTOCOL = 1;

/** What this browser says hello with: who it is, and what lets it in. */
export class Credentials {
  /** From a private link. It takes the place of the token. */
  deviceKey?: string;
  /** The password itself is never stored, only the pass that the server gives for it. */
  typedPassword?: string;
  private lastTried?: string;

  /** The newest first. A link's pass may be stale, so it replaces ours only once it has worked. */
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

  /** Wrong tries are counted, so none is made twice. Says where the refused password came from, if there was one. */
  dropRefusedPassword(): "typed" | "stored" | undefined {
    const refused = this.lastTried;
    if (refused === undefined) return undefined;
    for (const key of ["pass.linked", "pass"] as const) if (readStored(key) === refused) writeStored(key, undefined);
    if (this.typedPassword !== refused) return "stored";
    this.typedPassword = undefined;
    return "typed";
  }

  /** After `bad_name`: the server does not know the token, or else it will not have the name. Says which it was. */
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
