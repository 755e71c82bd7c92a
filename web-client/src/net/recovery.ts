/** Keeps a copy of the player's token in a cookie of the server's, which outlasts the page's own storage. */
import { readStored, writeStored } from "../browser/storage";
import type { Recovered } from "../protocol/generated";
import { isGuestName } from "../wording/shell";
import { type Access, isLasting, jsonOf, sendWith } from "./http";
import type { SocketListener } from "./socket";

const RETRY_MS = 2_000;
const NO_CONTENT = 204;

function request(method: string, access?: Access): Promise<Response> {
  // Under the page's own policy of no referrer, some browsers would send `Origin: null`.
  const init = { method, headers: { "Hexhold-Cookie": "1" }, referrerPolicy: "same-origin", keepalive: true } as const;
  return sendWith(access)("api/recovery/cookie", init);
}

/** If this fails, the next welcome tries again. */
export function keepCookie(access: Access) {
  if (access.token) request("PUT", access).catch(() => undefined);
}

/** A failure does no harm, because the server gives back no token that it has stopped knowing. */
export function clearCookie() {
  request("DELETE").catch(() => undefined);
}

async function recover() {
  const response = await request("POST");
  if (response.status === NO_CONTENT) return;
  const { token, name, pass, rooms } = await jsonOf<Recovered>(response);
  // Another tab may have been quicker.
  if (readStored("token")) return;
  if (pass) writeStored("pass", pass);
  // Someone who has only played bots is still asked for a name when they first join other people.
  if (isGuestName(name)) writeStored("alone", rooms.join(" "));
  else if (!readStored("name")) writeStored("name", name);
  writeStored("token", token);
}

/** Holds `onOpen` back while a browser without a token asks for its cookie, so that it cannot become a second player. */
export function withRecovery(listener: SocketListener): SocketListener {
  let current = 0;

  async function open(socket: number) {
    if (socket !== current) return;
    try {
      if (!readStored("token")) await recover();
    } catch (error) {
      // A proxy that refuses the route for good must not keep anyone out.
      if (!isLasting(error)) return void setTimeout(() => open(socket), RETRY_MS);
    }
    if (socket === current) listener.onOpen();
  }

  return {
    ...listener,
    onOpen: () => void open(++current),
    onClose() {
      current++;
      listener.onClose();
    },
  };
}
