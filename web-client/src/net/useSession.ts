import { useSyncExternalStore } from "react";
import { goTo } from "../route";
import { Session, type SessionState } from "./session";
import { keepConnected } from "./socket";

/** The page's one conversation with the server. */
export const session = new Session(keepConnected, goTo);

export function useSession(): SessionState {
  return useSyncExternalStore(session.subscribe, () => session.state);
}
