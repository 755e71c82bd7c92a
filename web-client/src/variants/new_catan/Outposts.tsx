/** What lies round the island: four outposts, two frontiers and the sky. */
import type { ReactNode } from "react";
import { Transform } from "../../art/Icon";
import { useTable } from "../../table/model/context";
import { Crystals, RingedWorld, Saucer } from "./art";
import { benefits, type Folk } from "./benefits";
import { COAST, SIDES, sideOf, turned } from "./coast";
import { colonyOf } from "./colony";
import { words } from "./wording";

// These shapes are drawn for the north side, from its middle corner. The island hides their lower edge.
const DECK = "M-168 4-204-58-188-96H188L204-58 168 4 0 90Z";
const WILDS = "M-168 4-188-40-150-66-104-58-60-82 4-66 62-84 112-60 156-68 188-38 168 4 0 90Z";
const STARS = "M-520-330h.1M-400-490h.1M420-470h.1M520-380h.1M470-490h.1M-500 400h.1M-430 480h.1M410 490h.1M530 350h.1";

/** Places its children on one side of the island, and keeps them upright. */
function Upright(props: { side: number; x: number; out: number; scale: number; children: ReactNode }) {
  const point = turned({ x: props.x, y: -COAST - props.out }, props.side);
  return (
    <Transform {...point} scale={props.scale}>
      {props.children}
    </Transform>
  );
}

function Outpost({ side, folk }: { side: number; folk: Folk }) {
  return (
    <g>
      <title>{words.outpost(folk.name)}</title>
      <g transform={`rotate(${side}) translate(0 ${-COAST})`}>
        <path d={DECK} fill="none" stroke={folk.color} strokeOpacity=".25" strokeWidth="40" />
        <path d={DECK} fill={folk.color} stroke={folk.color} strokeWidth="20" />
        <path d={DECK} fill={folk.shade} stroke={folk.shade} strokeWidth="8" />
      </g>
      <Upright side={side} x={-87} out={83} scale={1.15}>
        <folk.art />
      </Upright>
      <Upright side={side} x={87} out={83} scale={1.15}>
        <Saucer color={folk.color} />
      </Upright>
    </g>
  );
}

function Frontier({ side }: { side: number }) {
  return (
    <g>
      <title>{words.frontier}</title>
      <path
        d={WILDS}
        transform={`rotate(${side}) translate(0 ${-COAST})`}
        fill="#4a3a7d"
        stroke="#5d4b98"
        strokeWidth="12"
      />
      {[-87, 87].map((x) => (
        <Upright key={x} side={side} x={x} out={34} scale={x < 0 ? 1.3 : 1}>
          <Crystals />
        </Upright>
      ))}
    </g>
  );
}

export function Outposts() {
  const tokens = colonyOf(useTable()).benefits;
  return (
    <>
      <path d={STARS} stroke="#fff" strokeOpacity=".7" strokeWidth="6" />
      <Transform x={-305} y={-486} scale={1.5}>
        <RingedWorld />
      </Transform>
      <circle cx="305" cy="482" r="16" fill="#bdeef0" stroke="#bdeef0" strokeOpacity=".25" strokeWidth="14" />
      {SIDES.map((side) => {
        const token = tokens.find(({ corner }) => sideOf(corner) === side);
        if (!token) return <Frontier key={side} side={side} />;
        return <Outpost key={side} side={side} folk={benefits[token.benefit].folk} />;
      })}
    </>
  );
}
