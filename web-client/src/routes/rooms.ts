import { useSyncExternalStore } from "react";
import type { Welcome } from "../protocol/types";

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

/** The device link with which another device becomes the same player. */
export function deviceHash(key: string): string {
  return `#/device/${key}`;
}

export function deviceKeyInHash(hash: string): string | undefined {
  return /^#\/device\/([\w-]+)/.exec(hash)?.[1];
}

/**
 * A link that works for someone else. Other devices cannot open `localhost`, so the server names addresses that they
 * can. The pass spares them the password; it goes in the hash, which no proxy sees or logs.
 */
export function linkForOthers(hash: string, page: string, { addresses, pass }: Pick<Welcome, "addresses" | "pass">) {
  const access = pass ? `${hash.includes("?") ? "&" : "?"}pass=${pass}` : "";
  return new URL(hash + access, addresses[0] ?? page).href;
}

/** Takes the pass off the end of a hash, along with whatever a chat app has added after it. */
export function splitPass(whole: string): { hash: string; pass?: string } {
  const [, hash = whole, pass] = /^(.*)[?&]pass=([\w-]+)/.exec(whole) ?? [];
  return { hash, pass };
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
