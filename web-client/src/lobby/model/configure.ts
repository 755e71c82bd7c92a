import { session } from "../../net/useSession";
import type { Setup } from "./setup";

/**
 * Sends a set-up and waits for the answer, which is the reason if it is refused. Only the server can say whether the
 * room's copy of a player's map suits it, because that map may since have been edited or deleted.
 */
export function refusalToConfigure(setup: Setup): Promise<string | undefined> {
  const own_map = setup.own_map && { id: setup.own_map.id, version: setup.own_map.version };
  session.send({ type: "configure", ...setup, own_map });
  if (session.state.connection !== "online") return Promise.resolve(undefined);
  const subscriptions: (() => void)[] = [];
  return new Promise<string | undefined>((resolve) => {
    subscriptions.push(
      session.on("error", ({ message }) => resolve(message)),
      session.on("room", ({ variant, seats, own_map: copy }) => {
        const hasMap = copy && (copy.id ?? "") === own_map?.id;
        if (hasMap && variant === setup.variant && seats.length === setup.seats) resolve(undefined);
      }),
      session.store.subscribe(
        () => (session.state.connection === "online" && session.state.room) || resolve(undefined),
      ),
    );
  }).finally(() => {
    for (const unsubscribe of subscriptions) unsubscribe();
  });
}
