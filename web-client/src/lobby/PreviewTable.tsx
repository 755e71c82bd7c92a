import { type ReactNode, use } from "react";
import type { View } from "../protocol/generated";
import { TableContext } from "../table/model/context";
import type { Table } from "../table/model/types";
import { loadVariant } from "../variants/registry";

/** Lets the table's components show a game that has not begun. It suspends while the variant loads. */
export function PreviewTable({ room, view, children }: { room: Table["room"]; view: View; children: ReactNode }) {
  const variant = use(loadVariant(room.variant));
  const table: Table = { room, variant, view, seat: null, seq: 0, joinedAt: 0, legal: [], log: [] };
  return <TableContext value={table}>{children}</TableContext>;
}
