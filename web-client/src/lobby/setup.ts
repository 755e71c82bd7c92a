import { admitted, optionsInForce } from "../protocol/catalog";
import type { GameInfo, Options } from "../protocol/types";
import { houseRulesOf } from "../variants/houseRules";
import { setupOf } from "../variants/registry";

export interface Setup {
  variant: string;
  seats: number;
  options: Options;
}

/** The house rules to ask for: the game's preselected ones under those `chosen`, less what the server would refuse. */
export function optionsFor(game: GameInfo, seats: number, chosen: Options = {}): Options {
  const wanted = { ...setupOf(game.id).preselected, ...chosen };
  return admitted(houseRulesOf(game, seats, wanted), wanted);
}

export function hasUsualRules(game: GameInfo, { seats, options }: Setup): boolean {
  const usual = optionsInForce(game, seats, optionsFor(game, seats));
  return Object.entries(optionsInForce(game, seats, options)).every(([key, value]) => value === usual[key]);
}

/**
 * Changes a set-up so that `game` accepts it. A house rule that comes on offer, with another game, another map or more
 * seats, starts as the host last `chose` it.
 */
export function changed(setup: Setup, change: Partial<Omit<Setup, "variant">>, game: GameInfo, chose: Options): Setup {
  const seats = Math.min(game.max_seats, Math.max(game.min_seats, change.seats ?? setup.seats));
  const inForce = optionsInForce(game, setup.seats, setup.options);
  const kept = game.id === setup.variant ? admitted(houseRulesOf(game, setup.seats, setup.options), inForce) : {};
  return { variant: game.id, seats, options: optionsFor(game, seats, { ...chose, ...kept, ...change.options }) };
}
