/** The Horseman's route round the sea, and the events that await him on it. */
import { Transform } from "../../art/Icon";
import { at, type Point, pointOf } from "../../board/geometry";
import { useTable } from "../../table/model/context";
import { Horseman } from "./art";
import { escapeOf, omensOf } from "./looks";
import { words } from "./wording";

const SEA_RING = 3;
/** The route runs a little outside the centres of the sea hexes, clear of the harbours. */
const SPREAD = { x: 1.1, y: 1.18 };

const span = Array.from({ length: 2 * SEA_RING + 1 }, (_, index) => index - SEA_RING);

/** The sea hexes, clockwise. */
const STOPS = span
  .flatMap((q) => span.filter((r) => Math.max(...[q, r, q + r].map(Math.abs)) === SEA_RING).map((r) => `${q},${r}`))
  .map((hex) => ({ hex, x: pointOf(hex).x * SPREAD.x, y: pointOf(hex).y * SPREAD.y }))
  .sort((a, b) => Math.atan2(a.y, a.x) - Math.atan2(b.y, b.x));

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
        <circle r="19" />
        <text y="8">{round}</text>
      </g>
    );
  }
  // Where the route runs down the side of the screen, there is room only above and below a stop.
  const [across, down] = Math.abs(point.y) < 1 ? [0, 1] : [1, 0];
  // The end comes after the last round, so its stop has no number.
  const numbered = round <= game.last_round;
  const offset = (index: number) => 50 * (index - (omens.length + Number(!numbered)) / 2);
  const end = offset(numbered ? 0 : 1);
  const ends = `M${across * end} ${down * end}L${across * -end} ${down * -end}`;
  const names = omens.map(({ name }) => name).join(", ");
  return (
    <g className="ride-omen" transform={at(point)}>
      <title>{numbered ? words.dueAt(round, names) : words.dueAfter(game.last_round, names)}</title>
      <path d={ends} className="ride-omen-rim" />
      <path d={ends} className="ride-omen-face" />
      {numbered && (
        <text x={across * offset(0)} y={down * offset(0) + 12}>
          {round}
        </text>
      )}
      {omens.map((omen, index) => (
        <Transform key={omen.name} x={across * offset(index + 1)} y={down * offset(index + 1)} scale={1.02}>
          <omen.art />
        </Transform>
      ))}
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
      <circle className="ride-halo" r="47" />
      <g transform={`scale(${facing} 1)`}>
        <Transform scale={1.75}>
          <Horseman />
        </Transform>
      </g>
    </g>
  );
}
