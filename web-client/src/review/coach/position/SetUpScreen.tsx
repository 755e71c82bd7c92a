import { type ReactNode, useMemo, useState } from "react";
import { Icon } from "../../../art/Icon";
import { at } from "../../../board/geometry";
import type { Placement } from "../../../protocol/generated";
import type { Table } from "../../../table/model/types";
import { Place, placeInWords } from "../../../table/text/phrases";
import { Button } from "../../../ui/Button";
import { words as review } from "../../../wording/review";
import { asChance } from "../figures";
import { type MarkKind, MarkLine, PlaceMarks } from "../marks";
import { words } from "../wording";
import { PositionFrame } from "./PositionFrame";
import { ReplayLink } from "./ReplayLink";
import { discOf, type RankedCorner, ranked } from "./shading";
import { usePastPosition } from "./usePastPosition";

/** So many of the best corners show their rank, if their discs have room for it. */
const NUMBERED = { ranks: 5, share: 0.55 };
const LEGEND = [0, 0.25, 0.5, 0.75, 1];

function Discs({ corners }: { corners: readonly RankedCorner[] }) {
  return corners.map(({ corner, rank, share }) => (
    <g key={corner} className="corner-worth" transform={at(corner)} data-corner={corner} data-rank={rank}>
      <circle {...discOf(share)} />
      {rank <= NUMBERED.ranks && share >= NUMBERED.share && <text dy="0.35em">{rank}</text>}
    </g>
  ));
}

function Legend() {
  return (
    <div className="corner-legend paper">
      <p aria-hidden>
        {words.worse}
        {LEGEND.map((share) => (
          <Icon key={share}>
            <circle {...discOf(share)} transform="scale(0.7)" />
          </Icon>
        ))}
        {words.better}
      </p>
      <p className="hint">{words.cornersHelp}</p>
    </div>
  );
}

interface PlacementViewProps {
  seat: number;
  placement: Placement;
  title: string;
  buttons: ReactNode;
}

function PlacementView({ seat, placement, title, buttons }: PlacementViewProps) {
  const past = usePastPosition(placement.move);
  const corners = useMemo(() => ranked(placement.corners), [placement]);
  const figuresOf = ({ rank, chance }: RankedCorner) => words.ranked(rank, corners.length, asChance(chance));
  function describe(place: string, table: Table) {
    const worth = corners.find(({ corner }) => corner === place);
    return worth ? `${placeInWords(place, table)}: ${figuresOf(worth)}` : past.variant.describe?.(place, table);
  }
  const table = useMemo(() => ({ ...past, variant: { ...past.variant, describe } }), [past, corners]);

  const chosen = corners.find(({ corner }) => corner === placement.corner);
  const best = chosen?.rank === 1 ? undefined : corners[0];
  const both: [MarkKind, RankedCorner | undefined][] = [
    ["chosen", chosen],
    ["best", best],
  ];
  const marked = both.flatMap(([kind, worth]) => (worth ? [{ kind, worth }] : []));

  return (
    <PositionFrame
      table={table}
      title={title}
      tool={<ReplayLink move={placement.move} seat={seat} />}
      marks={
        <>
          <Discs corners={corners} />
          <PlaceMarks marks={marked.map(({ kind, worth }) => ({ kind, place: worth.corner }))} />
        </>
      }
      inView={marked.map(({ worth }) => worth.corner)}
      note={
        <>
          {marked.map(({ kind, worth }) => (
            <MarkLine key={kind} kind={kind}>
              {review.actionAt(<Place at={worth.corner} />, <span className="corner-figures">{figuresOf(worth)}</span>)}
            </MarkLine>
          ))}
          {!best && <strong data-grade="best">{words.wasBest}</strong>}
        </>
      }
      dock={
        <>
          <Legend />
          {buttons}
        </>
      }
    />
  );
}

/** Each of a seat's first buildings, on a board whose open corners are shaded by their worth. */
export function SetUpScreen({ seat, placements }: { seat: number; placements: readonly Placement[] }) {
  const [shown, setShown] = useState(0);
  const placement = placements[shown];
  const buttons = placements.length > 1 && (
    <div className="coach-buttons">
      {placements.map(({ move }, index) => (
        <Button key={move} aria-pressed={index === shown} onClick={() => setShown(index)}>
          {words.placement(index + 1)}
        </Button>
      ))}
    </div>
  );
  const title = buttons ? words.placementOf(shown + 1, placements.length) : words.setUp;
  return placement && <PlacementView seat={seat} placement={placement} title={title} buttons={buttons} />;
}
