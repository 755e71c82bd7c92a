/** The Horseman's route round the sea, and the events that await him on it. */
import "./ride.css";
import { Transform } from "../../art/Icon";
import { at, between, cornersOf, distance, hexesAt, type Point, pointOf } from "../../board/geometry";
import { useTable } from "../../table/model/context";
import { Horseman } from "./art";
import { escapeOf, omensOf } from "./looks";
import { words } from "./wording";

const SEA_RING = 3;
/** The distance from a stop to the corner of the coast that it lies off. */
const OFFSHORE = 70;

const span = Array.from({ length: 2 * SEA_RING + 1 }, (_, index) => index - SEA_RING);
const bearing = (hex: string) => Math.atan2(pointOf(hex).y, pointOf(hex).x);

/** The sea hexes, clockwise. */
const RING = span
  .flatMap((q) => span.filter((r) => Math.max(...[q, r, q + r].map(Math.abs)) === SEA_RING).map((r) => `${q},${r}`))
  .sort((a, b) => bearing(a) - bearing(b));

/** A harbour may lie in the middle of a sea hex, so its stop is on its border with the next, close to the coast. */
const STOPS = RING.map((hex, index) => {
  const next = RING[(index + 1) % RING.length] ?? hex;
  const border = cornersOf(hex)
    .filter((corner) => hexesAt(corner).includes(next))
    .map(pointOf);
  const [coast, sea] = border.sort((a, b) => Math.hypot(a.x, a.y) - Math.hypot(b.x, b.y)) as [Point, Point];
  return { hex, ...between(coast, sea, OFFSHORE / distance(coast, sea)) };
});

const ROUTE = `M${STOPS.map(({ x, y }) => `${x.toFixed(1)} ${y.toFixed(1)}`).join("L")}Z`;

function stopAfter(hex: string, steps: number): Point {
  return STOPS[(STOPS.findIndex((stop) => stop.hex === hex) + steps) % STOPS.length] ?? pointOf(hex);
}

function Stop({ round, point }: { round: number; point: Point }) {
  const game = escapeOf(useTable());
  const omens = omensOf(round, game);
  if (round > game.last_round + 1) return null;
  if (omens.length === 0) {
    return (
      <g className="ride-stop" aria-hidden transform={at(point)}>
        <circle r="22" />
        <text y="10">{round}</text>
      </g>
    );
  }
  // The end comes after the last round, so its stop has no number.
  const numbered = round <= game.last_round;
  const names = omens.map(({ name }) => name).join(", ");
  return (
    <g className="ride-omen" transform={at(point)}>
      <title>{numbered ? words.dueAt(round, names) : words.dueAfter(game.last_round, names)}</title>
      <circle r="36" />
      {omens.map((omen, index) => (
        <Transform
          key={omen.name}
          x={30 * (index - (omens.length - 1) / 2)}
          y={numbered ? -11 : 0}
          scale={(numbered ? 0.8 : 1.1) - 0.15 * (omens.length - 1)}
        >
          <omen.art />
        </Transform>
      ))}
      {numbered && <text y="29">{round}</text>}
    </g>
  );
}

/** Draws the next lap of the route. Each stop shows the round in which the Horseman reaches it. */
export function Route() {
  const table = useTable();
  const { horseman } = escapeOf(table);
  const { round } = table.view.turn;
  return (
    <>
      <path className="ride-way" d={ROUTE} />
      {STOPS.slice(1).map(({ hex }, index) => (
        <Stop key={hex} round={round + index + 1} point={stopAfter(horseman, index + 1)} />
      ))}
    </>
  );
}

export function Rider() {
  const { horseman } = escapeOf(useTable());
  const { x, y } = stopAfter(horseman, 0);
  const facing = stopAfter(horseman, 1).x < x ? -1 : 1;
  return (
    <g className="figure" style={{ transform: `translate(${x}px, ${y}px)` }} data-horseman={horseman}>
      <title>{words.theHorseman}</title>
      <circle className="ride-halo" r="36" />
      <g transform={`scale(${facing} 1)`}>
        <Transform scale={1.45}>
          <Horseman />
        </Transform>
      </g>
    </g>
  );
}
