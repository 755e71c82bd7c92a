import { Transform } from "../../art/Icon";
import { Crest, type PieceProps } from "../../art/pieces";
import { at } from "../../board/geometry";
import type { Pointer } from "../../protocol/types";
import { words } from "../../wording/table";
import { useTable } from "../model/context";
import { nameOf, paintOfSeat } from "../model/queries";
import { placeInWords } from "../text/phrases";

export function PinMark({ paint }: PieceProps) {
  return (
    <g className="pointer">
      <ellipse className="pointer-ring" rx="28" ry="11" />
      <path d="M0 0Q-38-42-38-68a38 38 0 0 1 76 0Q38-42 0 0Z" fill="#fff" strokeWidth="4" />
      <Transform y={-68} scale={1.3}>
        <Crest paint={paint} />
      </Transform>
    </g>
  );
}

/** A pin in a player's colour on each place that is being pointed at. */
export function Pointers({ pointers = [] }: { pointers?: readonly Pointer[] }) {
  const table = useTable();
  return pointers.map(({ seat, place }) => (
    <g key={`${seat} ${place}`} transform={at(place)} data-pointed={place}>
      <title>{words.pointsAt(nameOf(seat, table), placeInWords(place, table))}</title>
      <PinMark paint={paintOfSeat(seat, table)} />
    </g>
  ));
}
