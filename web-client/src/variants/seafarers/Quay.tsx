import { Flat } from "../../art/Flat";
import { Transform } from "../../art/Icon";
import { at, between, distance, endsOf, pointOf } from "../../board/geometry";
import type { HarborProps } from "../../board/Harbor";

/** How far the sign stands from its coast, which leaves room for a ship between them. */
const OFFSHORE = { alone: 78, crowded: 50 };

/** A harbour as a sign on two piers. Classic's boat would be taken for a player's ship. */
export function Quay({ edge, berth, crowded, Good, rate, label }: HarborProps) {
  const coast = pointOf(edge);
  const sign = between(coast, berth, OFFSHORE[crowded ? "crowded" : "alone"] / distance(coast, berth));
  const piers = endsOf(edge)
    .map((corner) => between(pointOf(corner), sign, 0.08))
    .map(({ x, y }) => `M${x} ${y}L${sign.x} ${sign.y}`)
    .join("");
  return (
    <g className="harbor quay">
      <title>{label}</title>
      <path d={piers} strokeWidth="16" strokeLinecap="butt" stroke="#5c3a1e" />
      <path d={piers} strokeWidth="11" strokeLinecap="butt" stroke="#d6a05e" strokeDasharray="7 2" />
      <g transform={`${at(sign)} scale(${crowded ? 0.82 : 1})`} strokeWidth="2.6">
        <rect x="-31" y="-39" width="62" height="76" rx="13" fill="#fffaf0" />
        <path d="M-31 7H31V24a13 13 0 0 1-13 13H-18A13 13 0 0 1-31 24Z" fill="#7d4a26" />
        <Flat>
          <Transform y={-16} scale={0.88}>
            <Good />
          </Transform>
        </Flat>
        <text y="32">{rate}</text>
      </g>
    </g>
  );
}
