import type { ReactNode } from "react";
import type { View } from "../protocol/generated";
import { TableContext } from "../table/model/context";
import type { Table } from "../table/model/types";
import { useVariant } from "../variants/registry";

/** Lets the table's components show a game that has not begun. It suspends while the variant loads. */
export function PreviewTable({ room, view, children }: { room: Table["room"]; view: View; children: ReactNode }) {
  const variant = useVariant(room.variant, view);
  const table: Table = { room, variant, view, seat: null, seq: 0, joinedAt: 0, legal: [], log: [] };
  return <TableContext value={table}>{children}</TableContext>;
}
