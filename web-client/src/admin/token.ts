/** The admin's token. It is kept for this tab alone, and goes when the tab is closed. */
import { Refusal, type Send, sendPlainly } from "../net/http";
import { words } from "./wording";

const KEY = "hexhold.admin";
const UNAUTHORIZED = 401;

export function recallToken(): string | undefined {
  try {
    return sessionStorage.getItem(KEY) ?? undefined;
  } catch {
    return undefined;
  }
}

export function rememberToken(token: string | undefined) {
  try {
    if (token === undefined) sessionStorage.removeItem(KEY);
    else sessionStorage.setItem(KEY, token);
  } catch {
    // A browser that refuses storage asks for the token again after a reload.
  }
}

/** Sends to the routes under `api/admin/`. `onWrongToken` is told before the request fails. */
export function asAdmin(token: string, onWrongToken?: () => void): Send {
  // A header is bytes, and the server compares UTF-8.
  const headers = { Authorization: `Bearer ${String.fromCharCode(...new TextEncoder().encode(token))}` };
  return (path, init) =>
    sendPlainly(`api/admin/${path}`, { ...init, headers }).catch((fault: unknown) => {
      if (!(fault instanceof Refusal && fault.status === UNAUTHORIZED)) throw fault;
      onWrongToken?.();
      throw new Error(words.wrongToken);
    });
}
