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
import { badgePointOf, RINGS } from "../analysis/rings";
import { words } from "./wording";

export type MarkKind = keyof typeof words.marks;

const BADGE_RADIUS = 22;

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

/** A badge gives way to that of an earlier mark, at the same place or at the other end of an edge. */
function freeBadgePointOf(place: string, earlier: readonly string[]): Point {
  const usual = badgePointOf(place);
  if (earlier.every((other) => distance(badgePointOf(other), usual) > 2 * BADGE_RADIUS)) return usual;
  return kindOf(place) === "hex"
    ? { x: usual.x + 2 * BADGE_RADIUS, y: usual.y + 8 }
    : between(usual, pointOf(place), 2);
}

/** Rings a place, after the `earlier` ones have been marked. */
export function PlaceMark({ kind, place, earlier }: { kind: MarkKind; place: string; earlier: readonly string[] }) {
  const ring = RINGS[kindOf(place)];
  return (
    <g className="coach-mark" data-kind={kind} data-marks={place}>
      <g transform={at(place)}>
        <path className="coach-casing" d={ring} />
        <path className="coach-ring" d={ring} />
      </g>
      <g transform={at(freeBadgePointOf(place, earlier))}>
        <Badge kind={kind} />
      </g>
    </g>
  );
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
  return moves.map(({ kind, move }, index) => {
    const { Preview, origin } = lookOf(move.type, table.variant);
    const from = origin?.(move);
    const targets = targetsOf(move, table);
    const taken = moves.slice(0, index).flatMap((earlier) => targetsOf(earlier.move, table));
    return (
      <g key={kind}>
        {from && targets[0] && <Trail kind={kind} from={pointOf(from)} to={pointOf(targets[0])} />}
        {Preview && (
          <g className="ghost">
            <Preview move={move} />
          </g>
        )}
        {targets.map((place) => (
          <PlaceMark key={place} kind={kind} place={place} earlier={taken} />
        ))}
      </g>
    );
  });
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
