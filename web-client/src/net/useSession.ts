import { useEffect, useEffectEvent } from "react";
import { onStoredElsewhere, writeStored } from "../browser/storage";
import type { ServerMessage } from "../protocol/generated";
import type { GameInfo, Received } from "../protocol/types";
import { goTo, splitPass } from "../routes/rooms";
import { useStore } from "../store";
import { humanize } from "../wording/shell";
import { Session } from "./session/session";
import type { SessionState } from "./session/state";
import { openSocket } from "./socket";

/** The page has one session. */
export const session = new Session(openSocket, goTo);

/** A pass must not stay in the address bar, from where it would get into bookmarks and screenshots. */
function takePassFromAddress() {
  const { hash, pass } = splitPass(location.hash);
  if (!pass) return;
  history.replaceState(null, "", hash);
  writeStored("pass.linked", pass);
  session.login.unlock();
}

takePassFromAddress();
window.addEventListener("hashchange", takePassFromAddress);
// All of a browser's tabs are one player.
onStoredElsewhere("token", () => session.login.logInAgain());

export function useSession(): SessionState {
  return useStore(session.store);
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
