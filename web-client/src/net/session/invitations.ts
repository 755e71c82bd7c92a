import type { Received } from "../../protocol/types";
import type { Connection } from "./connection";
import type { SessionStore } from "./state";

/** Looks at a room without joining it. */
export class Invitations {
  /** The room whose answer is due. An error does not say which request it refuses. */
  private asked?: string;

  constructor(
    private readonly connection: Connection,
    private readonly store: SessionStore,
  ) {}

  read(code: string) {
    this.asked = code;
    this.connection.sendIfOnline({ type: "read_invitation", room: code });
  }

  /** An answer that was due has been lost with the old socket. */
  onWelcome() {
    this.asked = undefined;
  }

  /** Returns whether an answer was due. */
  onAnswer(answer: Received<"invitation" | "error">): boolean {
    const code = this.asked;
    this.asked = undefined;
    if (code) this.store.update({ invitation: { code, answer } });
    return code !== undefined;
  }
}
