import { admitted, optionsInForce } from "../../protocol/catalog";
import type { Board, MapChoice } from "../../protocol/generated";
import type { GameInfo, Options } from "../../protocol/types";
import { houseRulesOf } from "../../variants/houseRules";
import { setupOf } from "../../variants/registry";

/** A player's map, as the lobby holds it. */
export interface ChosenMap extends MapChoice {
  /** A sea map may rule out house rules. */
  hasSea?: boolean;
}

export function chosenMap({ id = "", version }: Partial<MapChoice>, board: Board | undefined): ChosenMap {
  return { id, version, hasSea: board?.hexes.some(({ terrain }) => terrain === "sea") };
}

export interface Setup {
  variant: string;
  seats: number;
  options: Options;
  /** A player's map, in place of the house rule `map`. */
  own_map?: ChosenMap;
}

const TARGET = "points_to_win";

/** Whether a player's map sets the house rule for the points. Where that can be off, off means the map's own. */
export function takesTarget({ options }: GameInfo): boolean {
  return options.some(({ key, can_be_off }) => key === TARGET && !can_be_off);
}

/** The house rules to ask for: the game's preselected ones under those `chosen`, less what the server would refuse. */
export function optionsFor(game: GameInfo, seats: number, chosen: Options = {}): Options {
  const wanted = { ...setupOf(game.id).preselected, ...chosen };
  return admitted(houseRulesOf(game, seats, wanted), wanted);
}

export function hasUsualRules(game: GameInfo, { seats, options, own_map }: Setup): boolean {
  if (own_map) return false;
  const usual = optionsInForce(game, seats, optionsFor(game, seats));
  return Object.entries(optionsInForce(game, seats, options)).every(([key, value]) => value === usual[key]);
}

/**
 * Changes a set-up so that `game` accepts it. A house rule that comes on offer, with another game, another map or more
 * seats, starts as the host last `chose` it. A player's map stays, unless the change names another or `undefined`.
 */
export function changed(setup: Setup, change: Partial<Omit<Setup, "variant">>, game: GameInfo, chose: Options): Setup {
  const seats = Math.min(game.max_seats, Math.max(game.min_seats, change.seats ?? setup.seats));
  const inForce = optionsInForce(game, setup.seats, setup.options);
  const kept: Options =
    game.id === setup.variant ? admitted(houseRulesOf(game, setup.seats, setup.options), inForce) : {};
  const { own_map } = { ...setup, ...change };
  const staysOnMap = game.id === setup.variant && !("own_map" in change);
  // The server writes a map's target into this rule if it is left out, and it must not follow to the next map.
  const isMapsTarget = takesTarget(game) && !(staysOnMap && TARGET in setup.options);
  if (isMapsTarget && setup.own_map) delete kept[TARGET];
  const wanted: Options = { ...chose, ...kept };
  if (isMapsTarget && own_map) delete wanted[TARGET];
  if (own_map) delete wanted.map;
  // No game has this choice, so it is never sent. It only rules out what any sea map does.
  if (own_map?.hasSea) wanted.map = "own_at_sea";
  const options = optionsFor(game, seats, { ...wanted, ...change.options });
  return { variant: game.id, seats, options, ...(own_map && { own_map }) };
}
