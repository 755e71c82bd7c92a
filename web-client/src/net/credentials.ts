import type { Sent, Welcome } from "../protocol/types";
import { words } from "../wording/shell";
import { recall, remember } from "./memory";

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
    return this.typedPassword ?? recall("pass.linked") ?? recall("pass");
  }

  /** A name that was chosen here and may not have reached the server. */
  get unsentName(): string | undefined {
    return recall("name.unsent") && recall("name");
  }

  /** A returning player gives no name: they may have changed it on another device. */
  hello(): Sent<"hello"> {
    const token = recall("token");
    const player = token ? { token } : { name: recall("name") ?? words.guest };
    this.lastTried = this.password;
    return {
      type: "hello",
      protocol: PROTOCOL,
      ...(this.deviceKey ? { key: this.deviceKey } : player),
      password: this.lastTried,
    };
  }

  welcomed({ token, name, pass }: Welcome) {
    if (this.deviceKey || name === recall("name")) this.nameArrived();
    if (this.deviceKey || (recall("name") && !this.unsentName)) remember("name", name);
    remember("token", token);
    remember("pass", pass);
    remember("pass.linked", undefined);
    this.deviceKey = this.typedPassword = undefined;
  }

  rename(name: string) {
    remember("name", name);
    remember("name.unsent", "true");
  }

  nameArrived() {
    remember("name.unsent", undefined);
  }

  /** Wrong tries are counted, so none is made twice. Says where the refused password came from, if there was one. */
  dropRefusedPassword(): "typed" | "stored" | undefined {
    const refused = this.lastTried;
    if (refused === undefined) return undefined;
    for (const key of ["pass.linked", "pass"] as const) if (recall(key) === refused) remember(key, undefined);
    if (this.typedPassword !== refused) return "stored";
    this.typedPassword = undefined;
    return "typed";
  }

  /** After `bad_name`: the server does not know the token, or else it will not have the name. Says which it was. */
  dropRefusedPlayer(): "token" | "name" | undefined {
    const refused = (["token", "name"] as const).find(recall);
    if (refused) remember(refused, undefined);
    return refused;
  }

  forgetPlayer() {
    for (const key of ["token", "name", "name.unsent", "alone"] as const) remember(key, undefined);
  }
}
