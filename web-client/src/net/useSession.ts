import { useEffect, useEffectEvent, useSyncExternalStore } from "react";
import { onStoredElsewhere, writeStored } from "../browser/storage";
import type { ServerMessage } from "../protocol/generated";
import type { GameInfo, Received } from "../protocol/types";
import { goTo, keyIn, personalKeyInHash, roomHash, splitPass } from "../routes/rooms";
import { useStore } from "../store";
import { humanize } from "../wording/shell";
import { keepCookie, withRecovery } from "./recovery";
import { Session } from "./session/session";
import type { SessionState } from "./session/state";
import { openSocket } from "./socket";

/** The page has one session. */
export const session = new Session((listener) => openSocket(withRecovery(listener)), goTo);

function takePass(pass: string | undefined) {
  if (!pass) return;
  writeStored("pass.linked", pass);
  session.login.unlock();
}

/** A pass or a personal key must not stay in the address, from where it would get into bookmarks and screenshots. */
function takeSecretsFromAddress() {
  const { hash, pass } = splitPass(location.hash);
  const linkedKey = personalKeyInHash(hash);
  if (pass || linkedKey) history.replaceState(null, "", linkedKey ? roomHash(undefined) : hash);
  session.store.update({ linkedKey });
  takePass(pass);
}

/** Opens a pasted personal link or device link without leaving the page's address. Returns whether it was one. */
export function openKeyLink(text: string): boolean {
  const linkedKey = keyIn(text);
  if (!linkedKey) return false;
  session.store.update({ linkedKey });
  takePass(splitPass(text).pass);
  return true;
}

takeSecretsFromAddress();
window.addEventListener("hashchange", takeSecretsFromAddress);
for (const type of ["welcome", "registered"] as const) session.on(type, () => keepCookie({ ...session.state.welcome }));
// All of a browser's tabs are one player.
onStoredElsewhere("token", () => session.login.logInAgain());

export function useSession(): SessionState {
  return useStore(session.store);
}

/** Reads one field, for a component that a move should not render again. */
export function useSessionField<Field extends keyof SessionState>(field: Field): SessionState[Field] {
  return useSyncExternalStore(session.store.subscribe, () => session.state[field]);
}

/** Returns a game's entry in the server's catalog. */
export function useGameInfo(variant: string): GameInfo | undefined {
  return useSession().welcome?.games.find(({ id }) => id === variant);
}

/** Returns a function that gives a game's title from its id. */
export function useTitles(): (variant: string) => string {
  const games = useSession().welcome?.games;
  return (variant) => games?.find(({ id }) => id === variant)?.title ?? humanize(variant);
}

/** Calls `handle` with each message of a type, for as long as the component is mounted. */
export function useMessage<Type extends ServerMessage["type"]>(type: Type, handle: (message: Received<Type>) => void) {
  const onMessage = useEffectEvent(handle);
  useEffect(() => session.on(type, (message) => onMessage(message)), [type]);
}
