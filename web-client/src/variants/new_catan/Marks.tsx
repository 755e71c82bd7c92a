/** What New Catan draws on the island: gaps, free settlements and the infiltrator. */
import { Transform } from "../../art/Icon";
import { type Paint, Road } from "../../art/pieces";
import { Rim } from "../../art/Rim";
import { at } from "../../board/geometry";
import { PlacedPiece, type PlacedPieceProps } from "../../board/Piece";
import { useTable } from "../../table/model/context";
import { Infiltrator, Tent } from "./art";
import { benefits } from "./benefits";
import { HALF_EDGES, halfEdgeLine, tokenPoint } from "./coast";
import { colonyOf } from "./colony";
import { words } from "./wording";

function HalfEdge({ edge }: { edge: string }) {
  return (
    <rect className="half-edge" transform={halfEdgeLine(edge).transform} x="-27" y="-7" width="52" height="14" rx="7" />
  );
}

export function Gaps() {
  return HALF_EDGES.map((edge) => <HalfEdge key={edge} edge={edge} />);
}

/** The infiltrator stands on the benefit's token, where it hides no building. */
export function InfiltratorAt({ corner }: { corner: string }) {
  const { x, y } = tokenPoint(corner);
  return (
    <g className="figure infiltrator" style={{ transform: `translate(${x}px, ${y}px)` }}>
      <circle r="38" />
      <Rim>
        <Transform scale={1.3}>
          <Infiltrator />
        </Transform>
      </Rim>
    </g>
  );
}

export function InfiltratorOnBoard() {
  const { infiltrator, benefits: tokens } = colonyOf(useTable());
  const token = tokens.find(({ corner }) => corner === infiltrator);
  if (!token) return null;
  return (
    <g>
      <title>{words.infiltratorOn(benefits[token.benefit].name)}</title>
      <InfiltratorAt corner={token.corner} />
    </g>
  );
}

export function FreeSettlement({ place, paint }: { place: string; paint: Paint }) {
  return (
    <g transform={at(place)} data-free-settlement={place}>
      <g className="piece">
        <ellipse cy="21" rx="31" ry="8" className="piece-shadow" />
        <Transform y={-4} scale={1.35}>
          <Tent paint={paint} />
        </Transform>
      </g>
    </g>
  );
}

function HalfRoad({ place, paint }: PlacedPieceProps) {
  const { transform, length } = halfEdgeLine(place);
  return (
    <g transform={transform}>
      <g className="piece">
        <Road paint={paint} length={length + 6} />
      </g>
    </g>
  );
}

export function Piece(piece: PlacedPieceProps) {
  const free = colonyOf(useTable()).free_settlements.includes(piece.place);
  if (HALF_EDGES.includes(piece.place)) return <HalfRoad {...piece} />;
  return free ? <FreeSettlement {...piece} /> : <PlacedPiece {...piece} />;
}
