/** The benefits' tokens at the outposts, each of which explains itself. */
import { type KeyboardEvent, type SyntheticEvent, useState } from "react";
import { Hourglass } from "../../art/cards";
import { Transform } from "../../art/Icon";
import { Crest } from "../../art/pieces";
import { afterKey, inReadingOrder } from "../../board/arrows";
import { at, pointOf } from "../../board/geometry";
import type { Benefit, BenefitView } from "../../protocol/generated";
import { useTable } from "../../table/model/context";
import { nameOf, paintOfSeat } from "../../table/model/queries";
import { placeInWords } from "../../table/text/phrases";
import { focusOn } from "../../ui/focus";
import { words as common } from "../../wording/table";
import { BenefitDialog, TokenFace } from "./Benefit";
import { benefits } from "./benefits";
import { tokenPoint } from "./coast";
import { colonyOf } from "./colony";
import { words } from "./wording";

interface TokenProps {
  token: BenefitView;
  inTabOrder: boolean;
  explain(): void;
  press(event: KeyboardEvent): void;
}

function Token({ token, inTabOrder, explain, press }: TokenProps) {
  const table = useTable();
  const { name, folk } = benefits[token.benefit];
  const holder = token.owner === undefined ? folk.name : nameOf(token.owner, table);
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
        tabIndex={inTabOrder ? 0 : -1}
        aria-label={`${name}: ${words.status[token.status]}`}
        aria-description={common.spot([holder], "corner", placeInWords(token.corner, table))}
        data-token={token.corner}
        data-status={token.status}
        onClick={explain}
        onKeyDown={press}
      >
        <Transform scale={1.5}>
          <TokenFace benefit={token.benefit} />
        </Transform>
        {token.owner !== undefined && (
          <Transform x={27} y={-25} scale={0.6}>
            <Crest paint={paintOfSeat(token.owner, table)} />
          </Transform>
        )}
        {token.status === "waiting" && (
          <Transform x={-27} y={-23} scale={0.62}>
            <Hourglass />
          </Transform>
        )}
      </g>
    </>
  );
}

// This keeps the board from starting a drag. React would also pass it the pointer events of the dialog.
const stopPropagation = (event: SyntheticEvent) => event.stopPropagation();

/** The tokens are a single Tab stop, and the arrow keys move between them. */
export function Tokens() {
  const tokens = colonyOf(useTable()).benefits;
  const corners = inReadingOrder(tokens.map(({ corner }) => corner));
  const [visited, setVisited] = useState(corners[0]);
  const [shown, setShown] = useState<Benefit>();

  function press(event: KeyboardEvent, { corner, benefit }: BenefitView) {
    const next = afterKey(event.key, corner, corners);
    if (!next && event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    if (!next) return setShown(benefit);
    setVisited(next);
    focusOn(`[data-token="${next}"]`);
  }

  return (
    <g role="toolbar" aria-label={words.tokens} onPointerDown={stopPropagation}>
      {tokens.map((token) => (
        <Token
          key={token.benefit}
          token={token}
          inTabOrder={token.corner === visited}
          explain={() => setShown(token.benefit)}
          press={(event) => press(event, token)}
        />
      ))}
      {shown && <BenefitDialog benefit={shown} close={() => setShown(undefined)} />}
    </g>
  );
}
