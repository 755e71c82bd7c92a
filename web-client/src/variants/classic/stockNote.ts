import type { Counts } from "../../protocol/types";
import type { Table } from "../../table/model/types";
import { words } from "./wording";

/** How many of a good the bank has, unless the table hides that. */
export function stockNote(good: string, { room, view }: Table): string | undefined {
  const stock: Counts = view.bank;
  return room.settings?.hide_bank ? undefined : words.inBank(stock[good] ?? 0);
}
