/** A hex may burn, collapse or sink, but the log must go on naming it as it was at the time. */
import type { Event } from "../../protocol/generated";
import type { Hex } from "../../protocol/types";
import type { Table } from "./types";

const known = new WeakMap<Table["log"], Map<Event, Hex[]>>();

/** Walks back through the log, and undoes each change to the hexes. Events since the last change are left out. */
function hexesByEvent({ log, view, variant }: Table): Map<Event, Hex[]> {
  const byEvent = new Map<Event, Hex[]>();
  let hexes = view.board.hexes;
  for (const event of log.flatMap(({ events }) => events).reverse()) {
    const former = variant.formerHexes?.(event) ?? [];
    if (former.length > 0) hexes = hexes.map((hex) => ({ ...hex, ...former.find(({ at }) => at === hex.at) }));
    if (hexes !== view.board.hexes) byEvent.set(event, hexes);
  }
  return byEvent;
}

/** Returns the table with its hexes as they were when an event of its log happened. */
export function tableAtEvent(event: Event, table: Table): Table {
  const { log, view, variant } = table;
  if (!variant.formerHexes) return table;
  const byEvent = known.get(log) ?? hexesByEvent(table);
  known.set(log, byEvent);
  const hexes = byEvent.get(event);
  return hexes ? { ...table, view: { ...view, board: { ...view.board, hexes } } } : table;
}
