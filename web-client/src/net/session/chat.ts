/** Keeps what the players say to each other, and the places that they point at. */
import type { ChatLine, Pointer } from "../../protocol/types";
import type { SessionStore } from "./state";

const POINTER_MS = 10_000;

/** Lines are merged by number, because joining again repeats those that the page already has. */
export function addChatLines(store: SessionStore, lines: readonly ChatLine[]) {
  const { room, chat = [] } = store.state;
  if (!room) return;
  const byNumber = new Map([...chat, ...lines].map((line) => [line.number, line]));
  store.update({ chat: [...byNumber.values()].sort((a, b) => a.number - b.number) });
}

/** Shows a pointer for a while, in place of its seat's previous one. */
export function addPointer(store: SessionStore, pointer: Pointer) {
  const { pointers = [] } = store.state;
  store.update({ pointers: [...pointers.filter(({ seat }) => seat !== pointer.seat), pointer] });
  setTimeout(() => store.update({ pointers: store.state.pointers?.filter((other) => other !== pointer) }), POINTER_MS);
}
