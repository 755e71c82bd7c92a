import type { ReactNode } from "react";
import { boxAround, hexPath, pointOf } from "../board/geometry";
import { Shore } from "../board/Island";
import { Pieces } from "../table/board/Pieces";
import { useTable } from "../table/model/context";
import { isLand } from "../table/model/land";
import { terrainLook } from "../table/model/looks";
import { piecesOf } from "../table/model/pieces";

/** The land and the pieces. At this size, numbers and pictures would only be noise. */
export function SmallBoard({ label, children }: { label?: string; children?: ReactNode }) {
  const table = useTable();
  const { variant, view } = table;
  const land = view.board.hexes.filter(isLand);
  const { x, y, width, height } = boxAround(view.board.hexes.map(({ at }) => ({ ...pointOf(at), radius: 150 })));
  return (
    <svg
      className="small-board sea inked"
      style={variant.theme}
      viewBox={`${x} ${y} ${width} ${height}`}
      role="img"
      aria-label={label}
      aria-hidden={!label}
    >
      <Shore hexes={land.map(({ at }) => at)} />
      {land.map(({ at, terrain }) => (
        <path key={at} d={hexPath(93, pointOf(at))} fill={terrainLook(terrain, table).color} stroke="none" />
      ))}
      <Pieces pieces={piecesOf(table)} room={table.room} variant={variant} />
      {children}
    </svg>
  );
}
