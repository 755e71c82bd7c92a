import { words } from "../../wording/table";
import { lookOf } from "../model/moves";
import type { Table } from "../model/types";

/** Says why a form has closed by itself. There is no message if the player's own move used it up, or if more is on screen. */
export function whyClosed(type: string, table: Table): string | undefined {
  const look = lookOf(type, table.variant);
  const last = table.log.at(-1);
  if (table.paused) return words.closed.paused(look.name);
  // The end screen and the notice of a time-out say it already.
  if (table.view.outcome || (table.seat !== null && last?.timedOut === table.seat)) return undefined;
  return look.whyClosed?.(table) || (last?.sentHere ? undefined : words.closed.movedOn(look.name));
}
