/** The marks on the board. */
import { Transform } from "../../art/Icon";
import { Rim } from "../../art/Rim";
import { at, hexPath } from "../../board/geometry";
import { BESIDE_NUMBER } from "../../board/Island";
import { useTable } from "../../table/model/context";
import { placeInWords } from "../../table/text/phrases";
import { Claws, Zombie } from "./art";
import { gainingFrom, hordeOn, outlookOf } from "./outlook";
import { words } from "./wording";

/** Each zombie of a horde has its own position, clear of the number and of the hex's picture. */
const STANDS = [
  { x: BESIDE_NUMBER.left.x, y: 8, facing: 1, shirt: "#7a5aa6" },
  { x: BESIDE_NUMBER.right.x, y: 8, facing: -1, shirt: "#3f7fa8" },
  { x: 35, y: -40, facing: -1, shirt: "#b8484f" },
];

/** The hex, with a hole for its number. */
const GLOOM = `${hexPath(93)}M-35 29a35 35 0 1 0 70 0a35 35 0 1 0-70 0`;

function HordeMember({ x, y, facing, shirt }: (typeof STANDS)[number]) {
  return (
    <g transform={`translate(${x} ${y}) scale(${facing} 1)`}>
      <ellipse cy="34" rx="20" ry="6" className="piece-shadow" />
      <g className="zombie">
        <Rim>
          <Transform scale={1.42}>
            <Zombie shirt={shirt} />
          </Transform>
        </Rim>
      </g>
    </g>
  );
}

export function Horde({ hex, size }: { hex: string; size: number }) {
  return (
    <g className="horde" transform={at(hex)} data-size={size}>
      <path className="horde-gloom" d={GLOOM} />
      <path className="horde-rim" d={hexPath(89)} />
      {STANDS.slice(0, size).map((stand) => (
        <HordeMember key={stand.shirt} {...stand} />
      ))}
    </g>
  );
}

export function Hordes() {
  const table = useTable();
  return outlookOf(table).hordes.map(({ hex, size }) => (
    <g key={hex}>
      <title>{words.hordeOn(size, placeInWords(hex, table))}</title>
      <Horde hex={hex} size={size} />
    </g>
  ));
}

/** Marks the buildings that a 7 would hurt. */
export function Threats() {
  const table = useTable();
  return outlookOf(table).threatened.map((corner) => (
    <g key={corner} transform={`${at(corner)} translate(25 -25)`}>
      <title>{words.inDanger(placeInWords(corner, table))}</title>
      <circle r="14" fill="#fffaec" />
      <Transform scale={0.45}>
        <Claws />
      </Transform>
    </g>
  ));
}

export function RisingPreview({ move }: { move: { hex: string } }) {
  const table = useTable();
  return gainingFrom(move.hex, table).map((hex) => (
    <Horde key={hex} hex={hex} size={(hordeOn(hex, table)?.size ?? 0) + 1} />
  ));
}

export function DemolitionMark({ place }: { place: string }) {
  return (
    <g transform={at(place)} fill="none">
      <path d="M-20-20 20 20M20-20-20 20" stroke="#fff" strokeWidth="16" />
      <path d="M-20-20 20 20M20-20-20 20" stroke="#c4301f" strokeWidth="9" />
    </g>
  );
}
