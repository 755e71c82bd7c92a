/** Keeps what the players say to each other, and the places that they point at. */
import type { Pointer, Received } from "../../protocol/types";
import type { SessionStore } from "./state";

const POINTER_MS = 10_000;
/** The server's usual limit. It could not tell the page to erase a line that it has dropped itself. */
const LINES_KEPT = 200;

/** Joining brings the whole chat, without any lines that were erased while the page was away. */
export function addChatLines(store: SessionStore, { lines, replaces }: Received<"chat">) {
  const { room, chat = [] } = store.state;
  if (!room) return;
  const byNumber = new Map([...(replaces ? [] : chat), ...lines].map((line) => [line.number, line]));
  const sorted = [...byNumber.values()].sort((a, b) => a.number - b.number);
  store.update({ chat: sorted.slice(-Math.max(LINES_KEPT, lines.length, chat.length)) });
}

export function dropErasedLines(store: SessionStore) {
  const { room, chat } = store.state;
  const erased = room?.erased_chat;
  if (erased) store.update({ chat: chat?.filter(({ number }) => !erased.includes(number)) });
}

/** Shows a pointer for a while, in place of its seat's previous one. */
export function addPointer(store: SessionStore, pointer: Pointer) {
  const { pointers = [] } = store.state;
  store.update({ pointers: [...pointers.filter(({ seat }) => seat !== pointer.seat), pointer] });
  setTimeout(() => store.update({ pointers: store.state.pointers?.filter((other) => other !== pointer) }), POINTER_MS);
}
