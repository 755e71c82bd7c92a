import { useEffect, useEffectEvent, useSyncExternalStore } from "react";
import type { ServerMessage } from "../protocol/generated";
import type { Received } from "../protocol/types";
import { goTo } from "../route";
import { Session, type SessionState } from "./session";
import { keepConnected } from "./socket";

/** The page's one conversation with the server. */
export const session = new Session(keepConnected, goTo);

export function useSession(): SessionState {
  return useSyncExternalStore(session.subscribe, () => session.state);
}

/** Hears each message of a type for as long as the component is shown. */
export function useMessage<Type extends ServerMessage["type"]>(type: Type, hear: (message: Received<Type>) => void) {
  const onMessage = useEffectEvent(hear);
  useEffect(() => session.on(type, (message) => onMessage(message)), [type]);
}
