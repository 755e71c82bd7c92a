import type { ZombieOutlookExtra } from "../../protocol/generated";
import type { Table } from "../../table/model/types";

export type Piece = "road" | "settlement" | "city";

/** Returns the hordes and their threats, as the server has worked them out. */
export function outlookOf({ view }: Table): ZombieOutlookExtra {
  if (view.extra?.type !== "zombie_outlook") throw new Error("This is no game of Zombies.");
  return view.extra;
}

export function hordeOn(hex: string, table: Table) {
  return outlookOf(table).hordes.find((horde) => horde.hex === hex);
}

/** The hexes that gain a zombie when one is added to `hex`. */
export function gainingFrom(hex: string, table: Table): readonly string[] {
  const spread = hordeOn(hex, table)?.spreads_to ?? [];
  return spread.length > 0 ? spread : [hex];
}
