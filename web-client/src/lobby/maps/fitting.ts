/** A chosen map may not suit the next game or number of seats. The game's usual map then takes its place. */
import { mapOption, valueInWords } from "../../protocol/catalog";
import type { LobbyPlan } from "../../protocol/plans";
import type { GameInfo } from "../../protocol/types";
import { showToast } from "../../ui/toasts";
import { translate } from "../../wording/server";
import { words } from "../../wording/shell";
import { remember } from "../remembered";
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
  if (!option) return plan;
  showToast(words.mapReplaced(why, valueInWords(option, option.default)));
  remember(game, "options", { map: option.default });
  return { ...plan, options: { ...plan.options, map: option.default } };
}
