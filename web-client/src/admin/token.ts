/** The admin's token. It is kept for this tab alone, and goes when the tab is closed. */
import { HttpError, httpRequest, type Send } from "../net/http";
import { words } from "./wording";

const KEY = "hexhold.admin";
const UNAUTHORIZED = 401;

export function readAdminToken(): string | undefined {
  try {
    return sessionStorage.getItem(KEY) ?? undefined;
  } catch {
    return undefined;
  }
}

export function writeAdminToken(token: string | undefined) {
  try {
    if (token === undefined) sessionStorage.removeItem(KEY);
    else sessionStorage.setItem(KEY, token);
  } catch {
    // A browser that refuses storage asks for the token again after a reload.
  }
}

/**
 * Sends to the routes under `api/admin/`. If the token is refused, `onWrongToken` is called before the request fails.
 */
export function asAdmin(token: string, onWrongToken?: () => void): Send {
  // A header can hold only bytes, and the server compares them with the token's UTF-8.
  const headers = { Authorization: `Bearer ${String.fromCharCode(...new TextEncoder().encode(token))}` };
  return (path, init) =>
    httpRequest(`api/admin/${path}`, { ...init, headers }).catch((error: unknown) => {
      if (!(error instanceof HttpError && error.status === UNAUTHORIZED)) throw error;
      onWrongToken?.();
      throw new Error(words.wrongToken);
    });
}
