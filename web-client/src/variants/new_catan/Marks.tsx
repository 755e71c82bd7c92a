/** What New Catan draws on the island: tokens, gaps, free settlements and the infiltrator. */
import { type SyntheticEvent, useState } from "react";
import { Hourglass } from "../../art/cards";
import { Put } from "../../art/Icon";
import { Crest, type Paint, Road } from "../../art/pieces";
import { at, pointOf } from "../../board/geometry";
import { PlacedPiece, type PlacedPieceProps } from "../../board/Piece";
import type { Benefit, BenefitView } from "../../protocol/generated";
import { paintOfSeat, useTable } from "../../table/table";
import { Infiltrator, Tent } from "./art";
import { BenefitDialog, TokenFace } from "./Benefit";
import { benefits } from "./benefits";
import { HALF_EDGES, halfEdgeLine, tokenPoint } from "./coast";
import { colonyOf } from "./colony";
import { words } from "./wording";

function HalfEdge({ edge }: { edge: string }) {
  return (
    <rect className="half-edge" transform={halfEdgeLine(edge).transform} x="-27" y="-7" width="52" height="14" rx="7" />
  );
}

function Token({ token, explain }: { token: BenefitView; explain(): void }) {
  const table = useTable();
  const { name, folk } = benefits[token.benefit];
  const [from, to] = [pointOf(token.corner), tokenPoint(token.corner)];
  return (
    <>
      <path d={`M${from.x} ${from.y} ${to.x} ${to.y}`} stroke={folk.color} strokeWidth="6" strokeDasharray="0 10" />
      <circle transform={at(from)} r="8" fill="#fffaec" stroke={folk.color} strokeWidth="5" />
      {/* biome-ignore lint/a11y/useSemanticElements: SVG has no button element */}
      <g
        className="benefit-token"
        transform={at(to)}
        role="button"
        tabIndex={0}
        aria-label={`${name}: ${words.status[token.status]}`}
        data-status={token.status}
        onClick={explain}
        onKeyDown={(event) => {
          if (event.key !== "Enter" && event.key !== " ") return;
          event.preventDefault();
          explain();
        }}
      >
        <Put scale={1.5}>
          <TokenFace benefit={token.benefit} />
        </Put>
        {token.owner !== undefined && (
          <Put x={27} y={-25} scale={0.6}>
            <Crest paint={paintOfSeat(token.owner, table)} />
          </Put>
        )}
        {token.status === "waiting" && (
          <Put x={-27} y={-23} scale={0.62}>
            <Hourglass />
          </Put>
        )}
      </g>
    </>
  );
}

// The board would take the pointer for a drag, from the dialog too, which React counts as inside it.
const keep = (event: SyntheticEvent) => event.stopPropagation();

export function Tokens() {
  const tokens = colonyOf(useTable()).benefits;
  const [shown, setShown] = useState<Benefit>();
  return (
    <g onPointerDown={keep}>
      {HALF_EDGES.map((edge) => (
        <HalfEdge key={edge} edge={edge} />
      ))}
      {tokens.map((token) => (
        <Token key={token.benefit} token={token} explain={() => setShown(token.benefit)} />
      ))}
      {shown && <BenefitDialog benefit={shown} close={() => setShown(undefined)} />}
    </g>
  );
}

/** It sits on the token, where it hides no building. */
export function InfiltratorAt({ corner }: { corner: string }) {
  const { x, y } = tokenPoint(corner);
  return (
    <g className="figure infiltrator" style={{ transform: `translate(${x}px, ${y}px)` }}>
      <circle r="38" />
      <g className="figure-rim">
        <Put scale={1.3}>
          <Infiltrator />
        </Put>
      </g>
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
        <Put y={-4} scale={1.35}>
          <Tent paint={paint} />
        </Put>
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
