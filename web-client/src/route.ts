import { useSyncExternalStore } from "react";

/** The room that an address's hash names, as in `#/room/CODE`. */
export function roomInHash(hash: string): string | undefined {
  return /^#\/room\/[^/?]/.test(hash) ? codeIn(hash) : undefined;
}

/** The code in whatever was typed or pasted: any letter case, with spaces or dashes, or a whole link. */
export function codeIn(text: string): string {
  return (/\/room\/([^/?]+)/.exec(text)?.[1] ?? text).replace(/%20|[^a-z0-9]/gi, "").toUpperCase();
}

export function roomHash(code: string | undefined): string {
  return code ? `#/room/${code}` : "#/";
}

/** Other devices cannot open `localhost`, so the server names an address that they can. */
export function linkForOthers(hash: string, page: string, lanAddresses: readonly string[]): string {
  return new URL(hash, lanAddresses[0] ?? page).href;
}

export function invitationLink(code: string, page: string, lanAddresses: readonly string[]): string {
  return linkForOthers(roomHash(code), page, lanAddresses);
}

/** The private link with which another device becomes the same player. */
export function deviceLink(key: string, page: string, lanAddresses: readonly string[]): string {
  return linkForOthers(`#/device/${key}`, page, lanAddresses);
}

export function deviceKeyInHash(hash: string): string | undefined {
  return /^#\/device\/([\w-]+)/.exec(hash)?.[1];
}

export function goTo(code: string | undefined) {
  location.hash = roomHash(code);
}

function onHashChange(notify: () => void) {
  window.addEventListener("hashchange", notify);
  return () => window.removeEventListener("hashchange", notify);
}

export function useHash(): string {
  return useSyncExternalStore(onHashChange, () => location.hash);
}
