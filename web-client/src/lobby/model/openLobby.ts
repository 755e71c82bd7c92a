import { session } from "../../net/useSession";
import type { GameInfo, Welcome } from "../../protocol/types";
import { bringMap } from "../maps/drawing";
import { hasUnusualMap, refusalOfMap, withUsualMap } from "../maps/fitting";
import { rememberedLobby, rememberedMap } from "./remembered";

/** Opens a lobby as the player last had it. Its map may have been chosen for another number of seats. */
export async function openRememberedLobby(game: GameInfo, welcome: Welcome, onCreated?: (code: string) => void) {
  const plan = rememberedLobby(game, welcome);
  const page = location.hash;
  const refusal = hasUnusualMap(plan, game) && (await refusalOfMap(plan));
  // On a slow connection the player may have gone elsewhere meanwhile.
  if (location.hash !== page) return;
  const map = rememberedMap(game);
  session.navigation.openLobby(refusal ? withUsualMap(plan, game, refusal) : plan, (code) => {
    // The lobby takes a player's map once it is open, so that one which has gone cannot keep it from opening.
    if (map) bringMap(code, map);
    onCreated?.(code);
  });
}
