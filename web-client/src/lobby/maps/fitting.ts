/** A chosen map may not suit the next game or number of seats. The game's usual map then takes its place. */
import { mapOption, valueInWords } from "../../protocol/catalog";
import type { OwnMap } from "../../protocol/generated";
import type { LobbyPlan } from "../../protocol/plans";
import type { GameInfo, Options } from "../../protocol/types";
import { showToast } from "../../ui/toasts";
import { translate } from "../../wording/server";
import { words } from "../../wording/shell";
import { remember } from "../model/remembered";
import { mapsFor } from "./mapList";

/** The usual map suits every table of its game. */
export function hasUnusualMap({ options }: LobbyPlan, game: GameInfo): boolean {
  return options?.map !== undefined && options.map !== mapOption(game)?.default;
}

/** Why the server would refuse the plan's map. If it cannot be asked now, it gives the reason when it refuses. */
export async function refusalOfMap({ variant, seats, options }: LobbyPlan): Promise<string | undefined> {
  const maps = await mapsFor(variant, seats).catch(() => []);
  const refusal = maps.find(({ key }) => key === options?.map)?.refusal;
  return refusal && translate(refusal);
}

/** Goes back to the usual map, for the next lobby too, and tells the player why. */
export function withUsualMap<Plan extends LobbyPlan>(plan: Plan, game: GameInfo, why: string): Plan {
  const option = mapOption(game);
  showToast(words.mapReplaced(why, option ? valueInWords(option, option.default) : words.usualIsland));
  const usual: Options = option ? { map: option.default } : {};
  remember(game, "options", usual);
  return { ...plan, options: { ...plan.options, ...usual } };
}

/** The game and seats nearest to a lobby's that a map suits, with room for the seats that are `taken`. */
export function tableFor({ games }: Pick<OwnMap, "games">, { variant, seats }: LobbyPlan, taken: number) {
  const suiting = games.filter(({ refusal, max_seats }) => !refusal && max_seats >= taken);
  const game = suiting.find((other) => other.variant === variant) ?? suiting.find(({ max_seats }) => max_seats > 1);
  return game && { variant: game.variant, seats: Math.min(game.max_seats, Math.max(game.min_seats, seats)) };
}
