/** Finds Seafarers' facts in the view. */
import { endsOf, hexesAt } from "../../board/geometry";
import type { Fleet, SeaViewExtra } from "../../protocol/generated";
import { hexesBeside } from "../../table/model/land";
import type { Table } from "../../table/model/types";

const NO_SEA: SeaViewExtra = { type: "sea_view", fleets: [], stuck: [] };

export function seaOf({ view }: Pick<Table, "view">): SeaViewExtra {
  return view.parts?.find((part): part is SeaViewExtra => part.type === "sea_view") ?? NO_SEA;
}

export function fleetOf(seat: number | null, table: Table): Fleet | undefined {
  return seat === null ? undefined : seaOf(table).fleets[seat];
}

export function hexesOf(terrain: string, { view }: Table): string[] {
  return view.board.hexes.flatMap((hex) => (hex.terrain === terrain ? [hex.at] : []));
}

/** Whether an end of an edge touches fog. A piece there lifts it, which can't be taken back. */
export function reachesFog(edge: string, { view }: Table): boolean {
  return endsOf(edge).some((corner) => hexesBeside(corner, view.board.hexes).some(({ terrain }) => terrain === "fog"));
}

/** The gold fields that a seat has a building beside. */
export function goldFieldsOf(seat: number, { view }: Table) {
  const { settlements = [], cities = [] } = view.players[seat] ?? {};
  const beside = [...settlements, ...cities].flatMap(hexesAt);
  return view.board.hexes.filter(({ at, terrain }) => terrain === "gold" && beside.includes(at));
}
