/** A move on the board and in words, with the same badge in both. */
import "./marks.css";
import type { ReactNode } from "react";
import { Cross, glyph, Tick } from "../../art/glyphs";
import { type Art, Icon, Transform } from "../../art/Icon";
import { at, between, distance, kindOf, type Point, pointOf } from "../../board/geometry";
import type { Move } from "../../protocol/generated";
import { useTable } from "../../table/model/context";
import { lookOf, targetsOf } from "../../table/model/moves";
import type { Table } from "../../table/model/types";
import { Cards, who } from "../../table/text/phrases";
import { words as review } from "../../wording/review";
import { MoveInWords } from "../analysis/Choice";
import { RINGS } from "../analysis/rings";
import { BADGE_RADIUS, badgePointsOf } from "./badges";
import { words } from "./wording";

export type MarkKind = keyof typeof words.marks;

const Question = glyph("M-9-7a9 9 0 1 1 14 7Q0 3 0 6M0 16h.1");
const House = glyph("M-12 13V-3L0-15 12-3V13Z");
const ARTS: Record<MarkKind, Art> = { played: Cross, better: Tick, tried: Question, chosen: House, best: Tick };

function Badge({ kind }: { kind: MarkKind }) {
  const Shape = ARTS[kind];
  return (
    <g className="coach-badge" data-kind={kind}>
      <circle r={BADGE_RADIUS} />
      <Transform scale={0.8}>
        <Shape />
      </Transform>
    </g>
  );
}

export function placesOf(move: Move, table: Table): string[] {
  const origin = lookOf(move.type, table.variant).origin?.(move);
  return [...targetsOf(move, table), ...(origin ? [origin] : [])];
}

export interface MarkedPlace {
  kind: MarkKind;
  place: string;
}

/** Rings places, each with its badge. */
export function PlaceMarks({ marks }: { marks: readonly MarkedPlace[] }) {
  const badges = badgePointsOf(marks.map(({ place }) => place));
  return marks.map(({ kind, place }, index) => (
    <g key={`${kind} ${place}`} className="coach-mark" data-kind={kind} data-marks={place}>
      <g transform={at(place)}>
        <path className="coach-casing" d={RINGS[kindOf(place)]} />
        <path className="coach-ring" d={RINGS[kindOf(place)]} />
      </g>
      <g transform={at(badges[index] ?? place)}>
        <Badge kind={kind} />
      </g>
    </g>
  ));
}

/** A dotted line from where a piece stands to the ring of where it goes. */
function Trail({ kind, from, to }: { kind: MarkKind; from: Point; to: Point }) {
  const end = between(to, from, Math.min(1, 40 / distance(from, to)));
  const line = `M${from.x} ${from.y}L${end.x} ${end.y}`;
  return (
    <g className="coach-mark coach-trail" data-kind={kind}>
      <path className="coach-casing" d={line} />
      <path className="coach-ring" d={line} />
    </g>
  );
}

export interface MarkedMove {
  kind: MarkKind;
  move: Move;
}

/** Draws moves as ghosts in rings. A move that has no place is left to its words. */
export function MoveMarks({ moves }: { moves: readonly MarkedMove[] }) {
  const table = useTable();
  const ghosts = moves.map(({ kind, move }) => {
    const { Preview, origin } = lookOf(move.type, table.variant);
    const from = origin?.(move);
    const [to] = targetsOf(move, table);
    return (
      <g key={kind}>
        {from && to && <Trail kind={kind} from={pointOf(from)} to={pointOf(to)} />}
        {Preview && (
          <g className="ghost">
            <Preview move={move} />
          </g>
        )}
      </g>
    );
  });
  return (
    <>
      {ghosts}
      <PlaceMarks marks={moves.flatMap(({ kind, move }) => targetsOf(move, table).map((place) => ({ kind, place })))} />
    </>
  );
}

/** An answer to an offer says nothing without the offer's terms. */
export function MoveWithTerms({ move }: { move: Move }) {
  const { offers } = useTable().view;
  const offer = offers.find(({ number }) => "offer" in move && number === move.offer);
  const text = <MoveInWords move={move} />;
  if (!offer) return text;
  return review.actionAt(
    text,
    words.offerOf(who(offer.maker), <Cards cards={offer.give} />, <Cards cards={offer.get} />),
  );
}

export function MarkLine({ kind, children }: { kind: MarkKind; children: ReactNode }) {
  return (
    <p className="coach-line" data-kind={kind}>
      <Icon>
        <Badge kind={kind} />
      </Icon>
      <span>
        <b>{words.marks[kind]}:</b> {children}
      </span>
    </p>
  );
}
