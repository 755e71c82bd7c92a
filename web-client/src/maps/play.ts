/** The ways from a saved map to a game on it. */
import { rememberedLevel, rememberedLobby } from "../lobby/model/remembered";
import { optionsFor } from "../lobby/model/setup";
import { session } from "../net/useSession";
import type { MapGame, OwnMap } from "../protocol/generated";
import { USUAL_SETTINGS } from "../social/settings";

/** While `waitingLobby()` names one, a map's page and the editor offer `returnToLobby(map)` before any other game. */
export { returnToLobby, waitingLobby } from "../lobby/maps/drawing";

/** The map's usual table for this game, under the usual rules. Remembered ones may be meant for another island. */
function planOn({ id }: Pick<OwnMap, "id">, { variant, usual_seats: seats }: MapGame) {
  const { welcome } = session.state;
  const game = welcome?.games.find((known) => known.id === variant);
  return game && { welcome, game, plan: { variant, seats, options: optionsFor(game, seats), own_map: { id } } };
}

/** Starts at once, and needs no name. `on` is one of the map's `games` that has no refusal. */
export function playAgainstBots(map: Pick<OwnMap, "id">, on: MapGame) {
  const { welcome, game, plan } = planOn(map, on) ?? {};
  if (!welcome || !game || !plan) return;
  const settings = { ...USUAL_SETTINGS, bot_pace: "fast" } as const;
  session.navigation.startGame({ ...plan, settings, level: rememberedLevel(game, welcome) });
}

export function openLobbyOn(map: Pick<OwnMap, "id">, on: MapGame) {
  const { welcome, game, plan } = planOn(map, on) ?? {};
  if (!welcome || !game || !plan) return;
  session.navigation.openLobby({ ...plan, settings: rememberedLobby(game, welcome).settings });
}
