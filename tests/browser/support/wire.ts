import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { Ajv } from "ajv";
import type { Event, ServerMessage, View } from "../../../web-client/src/protocol/generated";
import { applyPatch } from "../../../web-client/src/protocol/patch";
import type { LegalMove, Room } from "../../../web-client/src/protocol/types";

const schema = JSON.parse(readFileSync(new URL("../../../protocol/schema.json", import.meta.url), "utf8"));
const ajv = new Ajv({ strict: false }).addSchema(schema, "protocol");

/** Listens in on a page's socket: checks every frame against the schema, and follows the game. */
export class Wire {
  readonly errors: string[] = [];
  readonly events: Event[] = [];
  seq = -1;
  seat: number | null = null;
  legal: LegalMove[] = [];
  view?: View;
  room?: Room;
  /** The server is about to pass for the seat that the view waits for. */
  passFollows = false;
  /** How many moves the page has sent, and how many the server has acknowledged. */
  sent = 0;
  acknowledged = 0;

  constructor(page: Page) {
    page.on("websocket", (socket) => {
      socket.on("framesent", ({ payload }) => {
        if (this.checked<{ type: string }>("ClientMessage", payload).type === "move") this.sent++;
      });
      socket.on("framereceived", ({ payload }) => this.receive(this.checked("ServerMessage", payload)));
    });
  }

  private checked<Message>(definition: string, payload: string | Buffer): Message {
    const message = JSON.parse(payload.toString());
    this.check(definition, message);
    return message;
  }

  private check(definition: string, value: unknown) {
    if (ajv.validate(`protocol#/definitions/${definition}`, value)) return;
    this.errors.push(`Not a ${definition}: ${JSON.stringify(value).slice(0, 600)}`);
  }

  private receive(message: ServerMessage) {
    if (message.type === "error" && message.code === "illegal_move") this.errors.push(`Refused: ${message.message}`);
    if (message.type === "room") {
      if (message.code !== this.room?.code) this.view = undefined;
      this.room = message;
    }
    if (message.type === "state") {
      this.seat = message.seat;
      this.view = message.view;
    } else if (message.type === "update") {
      this.view = applyPatch(this.view, message.patch);
      this.check("View", this.view);
      this.events.push(...message.events);
      if (message.ack !== undefined) this.acknowledged++;
    } else {
      return;
    }
    this.passFollows = message.type === "update" && message.pass_follows === true;
    this.seq = message.seq;
    this.legal = message.legal;
  }
}
