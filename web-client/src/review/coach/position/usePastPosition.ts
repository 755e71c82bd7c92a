import { useMemo } from "react";
import type { Table } from "../../../table/model/types";
import { useReviewed } from "../../model/reviewed";
import { useDecidersTable } from "../../model/useDecidersTable";

/** The table before a move as its seat had it, with the whole log. Automatic moves and pointing are off there. */
export function usePastPosition(move: number): Table & { seat: number } {
  const { moves } = useReviewed().replay;
  const table = useDecidersTable(move);
  return useMemo(() => {
    const log = moves.slice(0, move - 1).map(({ events, transfers }, index) => ({ seq: index + 1, events, transfers }));
    return { ...table, log, isBehind: true, variant: { ...table.variant, pointing: false } };
  }, [table, moves, move]);
}
