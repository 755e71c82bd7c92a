import { useEffect, useEffectEvent, useSyncExternalStore } from "react";
import { writeStored } from "../browser/storage";
import type { ServerMessage } from "../protocol/generated";
import type { Received } from "../protocol/types";
import { goTo, splitPass } from "../routes/rooms";
import { humanize } from "../wording/shell";
import { Session, type SessionState } from "./session/session";
import { openSocket } from "./socket";

/** The page's one conversation with the server. */
export const session = new Session(openSocket, goTo);

/** A pass must not stay in the address bar, from where it would get into bookmarks and screenshots. */
function takePassFromAddress() {
  const { hash, pass } = splitPass(location.hash);
  if (!pass) return;
  history.replaceState(null, "", hash);
  writeStored("pass.linked", pass);
  session.unlock();
}

takePassFromAddress();
window.addEventListener("hashchange", takePassFromAddress);

export function useSession(): SessionState {
  return useSyncExternalStore(session.subscribe, () => session.state);
}

/** Gives the title of a game from its id. */
export function useTitles(): (variant: string) => string {
  const games = useSession().welcome?.games;
  return (variant) => games?.find(({ id }) => id === variant)?.title ?? humanize(variant);
}

/** Hears each message of a type for as long as the component is shown. */
export function useMessage<Type extends ServerMessage["type"]>(type: Type, hear: (message: Received<Type>) => void) {
  const onMessage = useEffectEvent(hear);
  useEffect(() => session.on(type, (message) => onMessage(message)), [type]);
}
