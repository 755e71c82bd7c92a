/** Ships on the board. */
import { type CSSProperties, memo, useState } from "react";
import { Flat } from "../../art/Flat";
import type { Paint } from "../../art/pieces";
import { at, between, endsOf, type Point, pointOf } from "../../board/geometry";
import type { Hex } from "../../protocol/types";
import { useTable } from "../../table/model/context";
import { hexesBeside, isLand } from "../../table/model/land";
import type { Table } from "../../table/model/types";
import { Ship } from "./art/ships";

/** How far a ship leans with a sloping edge, in degrees. The edge's own 30 would look like a wreck. */
const LEAN = 17;
/** How far a ship keeps off a coast, in shares of the way to the land's middle. Sails must not hide a number. */
const OFFSHORE = { landBelow: 0.16, otherwise: 0.34 };

/** Where a ship lies: in the middle of its edge, or in the water beside a coast. */
export function mooringOf(edge: string, hexes: readonly Hex[]): Point {
  const middle = pointOf(edge);
  const land = hexesBeside(edge, hexes).find(isLand);
  if (!land) return middle;
  const inland = pointOf(land.at);
  return between(middle, inland, -OFFSHORE[inland.y > middle.y + 1 ? "landBelow" : "otherwise"]);
}

interface ShipProps {
  place: string;
  paint: Paint;
  /** The edge that it sails in from as it appears. */
  from?: string;
}

/** A ship on a line in its colour, which runs along its edge and joins it to the next. */
const Moored = memo(function Moored({ place, paint, from, hexes }: ShipProps & { hexes: readonly Hex[] }) {
  const { x, y } = mooringOf(place, hexes);
  const ends = endsOf(place).map(pointOf);
  const course = ends.map((end) => `M0 0L${(end.x - x).toFixed(1)} ${(end.y - y).toFixed(1)}`).join("");
  const lean = place.endsWith("NE") ? LEAN : place.endsWith("NW") ? -LEAN : 0;
  const start = from && pointOf(from);
  const voyage = start ? ({ "--from": `${start.x - x}px ${start.y - y}px` } as CSSProperties) : undefined;
  return (
    <g transform={at({ x, y })} data-ship={place}>
      <path d={course} strokeWidth="9.5" />
      <path d={course} stroke={paint.fill} strokeWidth="5.5" />
      <g className={voyage ? "piece sailing" : "piece"} style={voyage}>
        <Flat box={{ x: -36, y: lean ? -41 : -31, width: 72, height: lean ? 66 : 60 }}>
          <g transform={`translate(0 ${lean ? 0 : 10}) skewY(${lean}) scale(.86)`}>
            <path className="bow-wave" d="M-36 16q9 7 18 2t18 0 18 0 17-3" />
            <Ship paint={paint} mirrored={lean > 0} />
          </g>
        </Flat>
      </g>
    </g>
  );
});

export function PlacedShip(props: ShipProps) {
  return <Moored {...props} hexes={useTable().view.board.hexes} />;
}

/** Where a ship came from, if this page has just seen it move. */
function sailedFrom(edge: string, { log, joinedAt }: Table): string | undefined {
  const last = log.at(-1);
  if (!last || last.seq <= joinedAt) return undefined;
  return last.events.flatMap((event) => (event.type === "ship_moved" && event.to === edge ? [event.from] : []))[0];
}

/** A ship of the game on screen. One that was moved sails to its new edge. */
export function FleetShip({ place, paint }: ShipProps) {
  const table = useTable();
  const [from] = useState(() => sailedFrom(place, table));
  return <Moored place={place} paint={paint} from={from} hexes={table.view.board.hexes} />;
}
