/** Seafarers' prompts, log sentences and hints. */
import { Icon } from "../../art/Icon";
import { hexesBeside, isLand } from "../../table/model/land";
import { terrainLook } from "../../table/model/looks";
import { legalOf, may } from "../../table/model/moves";
import type { Table, Variant } from "../../table/model/types";
import { Cards, Named, place, promptFor, route, who } from "../../table/text/phrases";
import { words as classicWords } from "../classic/wording";
import { Pennant, PirateShip } from "./art/ships";
import { artOfTerrain } from "./panels";
import { hexesOf } from "./sea";
import { words } from "./wording";

const { log } = words;

export const prompts: Variant["prompts"] = {
  place_road: ({ seat }, table) => {
    const inland = seat === table.seat && !may(table, "build_ship");
    return promptFor(seat, table, inland ? classicWords.prompts.road : words.prompts.roadOrShip);
  },
  free_roads: ({ seat, left }, table) => promptFor(seat, table, words.prompts.freePieces(left)),
  robbing: ({ seat }, table) => promptFor(seat, table, words.prompts.rob),
  picking_gold: ({ seat, owed }, table) => {
    // The bank may have less than is owed.
    const [count = owed] = legalOf("pick_gold", table).flatMap((form) => ("count" in form ? [form.count] : []));
    return promptFor(seat, table, words.prompts.gold(count));
  },
};

/** Says where a ship lies, with its own preposition. */
export function berth(edge: string, { view }: Table) {
  return hexesBeside(edge, view.board.hexes).some(isLand) ? route(edge) : log.atSea(place(edge));
}

/** Names what was under the fog. */
export function discovery({ terrain, number }: { terrain: string; number?: number }, table: Table) {
  const name = words.found[terrain] ?? terrainLook(terrain, table).name;
  return <Named look={{ name: number ? `${name} (${number})` : name, art: artOfTerrain(terrain, table) }} />;
}

export const sentences: Variant["sentences"] = {
  ship_built: ({ seat, edge }, table) => log.builtShip(who(seat), berth(edge, table)),
  ship_moved: ({ seat, to }, table) => log.movedShip(who(seat), berth(to, table)),
  pirate_moved: ({ seat, hex }) =>
    log.movedPirate(who(seat), <Named look={{ name: words.pirateObject, art: PirateShip }} />, place(hex)),
  fog_lifted: (event, table) => log.fogLifted(who(event.seat), discovery(event, table)),
  gold_picked: ({ seat, cards }) => log.goldPicked(who(seat), <Cards cards={cards} />),
  island_settled: ({ seat, points }) => log.islandSettled(who(seat), <Icon art={Pennant} />, points),
};

const isBuilding = (table: Table) => may(table, "end_turn");

export const hints: Variant["hints"] = {
  coast: (table) => table.view.step?.type === "place_road" && may(table, "build_ship") && words.hints.coast,
  goldPick: (table) => may(table, "pick_gold") && words.hints.gold,
  pirate: (table) => may(table, "move_pirate") && words.hints.pirate,
  // Its text says nothing of the pirate, and the table is asking about both.
  robber: undefined,
  fog: (table) => isBuilding(table) && may(table, "build_ship") && hexesOf("fog", table).length > 0 && words.hints.fog,
  islands: (table) => {
    const { bonus } = table.view.board;
    return isBuilding(table) && may(table, "build_ship") && !!bonus && words.hints.islands(bonus);
  },
  sail: (table) => may(table, "move_ship") && words.hints.sail,
};
