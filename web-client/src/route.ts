import { useSyncExternalStore } from "react";

/** The room that an address's hash names, as in `#/room/CODE`. */
export function roomInHash(hash: string): string | undefined {
  return /^#\/room\/([^/?]+)/.exec(hash)?.[1]?.toUpperCase();
}

/** The code in whatever was typed or pasted: any letter case, with spaces or dashes, or a whole link. */
export function codeIn(text: string): string {
  return (/\/room\/([^/?]+)/.exec(text)?.[1] ?? text).replace(/%20|[^a-z0-9]/gi, "").toUpperCase();
}

export function roomHash(code: string | undefined): string {
  return code ? `#/room/${code}` : "#/";
}

/** Friends cannot open `localhost`, so the server names an address that they can. */
export function invitationLink(code: string, page: string, lanAddresses: readonly string[]): string {
  return new URL(roomHash(code), lanAddresses[0] ?? page).href;
}

export function goTo(code: string | undefined) {
  location.hash = roomHash(code);
}

function onHashChange(notify: () => void) {
  window.addEventListener("hashchange", notify);
  return () => window.removeEventListener("hashchange", notify);
}

export function useRoomCode(): string | undefined {
  return useSyncExternalStore(onHashChange, () => roomInHash(location.hash));
}
