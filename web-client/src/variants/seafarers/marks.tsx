/** What Seafarers draws on the board besides ships, fog and harbours. */
import { memo } from "react";
import { Transform } from "../../art/Icon";
import type { Paint } from "../../art/pieces";
import { Rim } from "../../art/Rim";
import { coastPath } from "../../board/coast";
import { at, between, hexesAt, hexPath, kindOf, middleOf, type Point, pointOf } from "../../board/geometry";
import type { Hex } from "../../protocol/types";
import { useDraft, useTable } from "../../table/model/context";
import { hexesBeside, isLand } from "../../table/model/land";
import { isCity, nameOf, paintOfSeat } from "../../table/model/queries";
import type { Table } from "../../table/model/types";
import { placeInWords } from "../../table/text/phrases";
import { words as common } from "../../wording/table";
import { Flag, PirateShip } from "./art/ships";
import { sparkle } from "./art/terrain";
import { hexesOf, seaOf } from "./sea";
import { mooringOf } from "./ships";
import { words } from "./wording";

const SeaLanes = memo(function SeaLanes({ hexes }: { hexes: readonly Hex[] }) {
  const water = hexes.filter((hex) => !isLand(hex));
  return (
    <>
      <path className="charted-sea" d={coastPath(hexes.map((hex) => hex.at))} />
      <path className="sea-lanes" d={water.map((hex) => hexPath(100, pointOf(hex.at))).join("")} />
    </>
  );
});

/** The map's water, with faint lines where ships can lie. */
export function Ocean() {
  return <SeaLanes hexes={useTable().view.board.hexes} />;
}

/** The pirate keeps to the side of its hex that is away from a harbour's sign. */
function anchorageOf(hex: string, { view }: Table): Point & { scale: number } {
  const harbors = view.board.harbors.filter(({ edge }) => hexesAt(edge).includes(hex));
  if (harbors.length === 0) return { ...pointOf(hex), scale: 2.2 };
  return { ...between(pointOf(hex), middleOf(harbors.map(({ edge }) => pointOf(edge))), -0.62), scale: 1.6 };
}

const PIRATE_SHIP = (
  <Rim>
    <PirateShip />
  </Rim>
);

export function PirateAt({ hex }: { hex: string }) {
  const table = useTable();
  const { x, y, scale } = anchorageOf(hex, table);
  return (
    <g className="figure pirate" style={{ transform: `translate(${x}px, ${y}px) scale(${scale})` }}>
      <title>{common.figureOn(words.pirate, placeInWords(hex, table))}</title>
      {PIRATE_SHIP}
    </g>
  );
}

export function Pirate() {
  const { pirate } = useTable().view.board;
  return pirate && <PirateAt hex={pirate} />;
}

/** Marks the edges on which the pirate stops ships. */
export function PirateWaters() {
  const { pirate } = useTable().view.board;
  return pirate && <path className="pirate-waters" d={hexPath(100, pointOf(pirate))} />;
}

/** Rings the ship that the player has picked up. */
export function PickedShip() {
  const table = useTable();
  const { origin } = useDraft();
  if (!origin || kindOf(origin) !== "edge") return null;
  return <circle className="picked-ship" transform={at(mooringOf(origin, table.view.board.hexes))} cy="-6" r="52" />;
}

/** Where a flag stands, from its building's corner. It keeps clear of the numbers. */
function flagpoleOf(corner: string, city: boolean): Point {
  if (corner.endsWith("S")) return { x: city ? 48 : 41, y: -30 };
  return city ? { x: 0, y: -64 } : { x: 17, y: -53 };
}

const IslandFlag = memo(function IslandFlag(props: { corner: string; city: boolean; paint: Paint; label: string }) {
  const { corner, city, paint, label } = props;
  return (
    <g transform={at(corner)} data-flag={corner}>
      <title>{label}</title>
      <Transform {...flagpoleOf(corner, city)} scale={1.1}>
        <g className="island-flag">
          <Flag paint={paint} />
        </g>
      </Transform>
    </g>
  );
});

export function Flags() {
  const table = useTable();
  return seaOf(table).fleets.flatMap(({ flags }, seat) =>
    flags.map((corner) => (
      <IslandFlag
        key={corner}
        corner={corner}
        city={isCity(corner, table)}
        paint={paintOfSeat(seat, table)}
        label={words.flagOf(nameOf(seat, table))}
      />
    )),
  );
}

const GLINTS = [sparkle(-18, -62, 17), sparkle(46, -36, 14), sparkle(-48, -14, 14)];

const Glints = memo(function Glints({ hex }: { hex: string }) {
  return (
    <g className="glints" transform={at(hex)}>
      {GLINTS.map((glint) => (
        <path key={glint} d={glint} />
      ))}
    </g>
  );
});

/** The gold glints for a few seconds in each round. An endless animation would keep a phone drawing all game long. */
export function Glitter() {
  const table = useTable();
  return hexesOf("gold", table).map((hex) => <Glints key={`${hex} ${table.view.turn.round}`} hex={hex} />);
}

export function describe(place: string, table: Table): string | undefined {
  const { board } = table.view;
  const owner = seaOf(table).fleets.findIndex(({ flags }) => flags.includes(place));
  if (owner >= 0) return words.about.flag(nameOf(owner, table), board.bonus ?? 0);
  if (kindOf(place) !== "hex") return undefined;
  if (place === board.pirate) return words.about.pirate;
  const terrain = hexesBeside(place, board.hexes)[0]?.terrain;
  return terrain === "gold" || terrain === "fog" ? words.about[terrain] : undefined;
}
