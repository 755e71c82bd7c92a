/** What the hard bot would have done in place of the last move. */
import { useMemo } from "react";
import { Bot, Tick } from "../../art/glyphs";
import { Icon, Transform } from "../../art/Icon";
import { at, between, endsOf, hexPath, kindOf, type Point, pointOf } from "../../board/geometry";
import { asPlayer, gamePath } from "../../net/api";
import { useFetch } from "../../net/http";
import type { Advice, Move } from "../../protocol/generated";
import { TableContext, useTable } from "../../table/model/context";
import { lookOf, placeOf } from "../../table/model/moves";
import type { Table } from "../../table/model/types";
import { Cards, Fields, Place, Who } from "../../table/text/phrases";
import { Button } from "../../ui/Button";
import { useCompact } from "../../ui/useMedia";
import { words } from "../../wording/review";
import { usePosition, useReviewed } from "../replay/reviewed";

/** The bot is asked only about a move that stays on screen for this long. */
const DEBOUNCE_MS = 250;

export function useAdvice(wanted: boolean) {
  const { code } = useReviewed().replay.game;
  const { position } = usePosition();
  return useFetch<Advice>(
    asPlayer,
    wanted && position > 0 ? gamePath(code, "advice", { move: position }) : undefined,
    DEBOUNCE_MS,
  );
}

/** Returns the table before the move, as seen by the seat that made it. */
function useDecidersTable({ seat }: Advice): Table {
  const { tableAt } = useReviewed();
  const { position } = usePosition();
  return useMemo(() => {
    const before = tableAt(position - 1);
    return { ...before, seat, me: before.view.players[seat], hand: before.view.hands[seat] ?? undefined };
  }, [tableAt, position, seat]);
}

function agrees({ played, suggested }: Advice): boolean {
  return JSON.stringify(played) === JSON.stringify(suggested);
}

/**
 * Describes a move with the label of the button that would make it. Trades have no such button, so they get their own
 * words.
 */
function MoveInWords({ move }: { move: Move }) {
  const table = useTable();
  const look = lookOf(move.type, table.variant);
  const place = placeOf(move, table);
  switch (move.type) {
    case "trade_bank":
    case "offer_trade":
    case "counter_trade":
      return words.exchanges[move.type](<Cards cards={move.give} />, <Cards cards={move.get} />);
    case "invite_offers":
      return words.inviteOffers(<Cards cards={move.give} />);
    case "confirm_trade":
      return words.tradeWith(<Who seat={move.with} />);
    case "accept_trade":
    case "decline_trade":
    case "cancel_trade":
      return words.answers[move.type];
  }
  const label = look.label?.(move, table);
  if (label) return place ? words.actionAt(label, <Place at={place} />) : label;
  return Object.keys(move).length > 1 ? words.actionAt(look.name, <Fields of={move} />) : look.name;
}

function Verdict({ advice }: { advice: Advice }) {
  const { seat, played, suggested, forced } = advice;
  const table = useDecidersTable(advice);
  // A phone has room for only one line, and the caption already says what was played.
  const compact = useCompact();
  const other = suggested ? words.botWould(<MoveInWords move={suggested} />) : words.botWouldWait;
  return (
    <TableContext value={table}>
      <span className={compact ? "visually-hidden" : undefined}>
        {words.played(<Who seat={seat} />, <MoveInWords move={played} />)}
      </span>{" "}
      <b>{forced ? words.noChoice : agrees(advice) ? words.botAgrees : other}</b>
    </TableContext>
  );
}

export function AdviceStrip(props: { on: boolean; toggle(): void; advice?: Advice; error?: string }) {
  const { on, toggle, advice, error } = props;
  const { position, playing } = usePosition();
  const waiting = position === 0 || playing ? words.botWaits : words.botThinks;
  return (
    <div className="advice" data-on={on}>
      <Button
        tone={on ? undefined : "glass"}
        aria-pressed={on}
        aria-label={words.askBot}
        title={words.askBot}
        onClick={toggle}
      >
        <Icon art={Bot} />
      </Button>
      {on && (
        <p className="paper" role="status" aria-label={words.botsOpinion} aria-busy={!advice && !error}>
          {advice ? <Verdict advice={advice} /> : <span className="hint">{error ?? waiting}</span>}
        </p>
      )}
    </div>
  );
}

const circle = (radius: number) => `M${-radius} 0a1 1 0 1 0 ${2 * radius} 0a1 1 0 1 0 ${-2 * radius} 0`;
const RINGS = { hex: hexPath(84), corner: circle(40), edge: circle(34) };

/** A point that covers no number: along an edge of the board, or on a hex over its picture. */
function badgePointOf(place: string): Point {
  const { x, y } = pointOf(place);
  if (kindOf(place) === "edge") return between({ x, y }, pointOf(endsOf(place)[1]), 0.9);
  return { x, y: place.endsWith("S") ? y + 52 : y - 52 };
}

/** The bot's move on the board: its piece as a ghost, in a ring with the bot's badge. */
export function AdviceMark({ advice }: { advice: Advice }) {
  const table = useDecidersTable(advice);
  const { suggested, forced } = advice;
  const place = suggested && placeOf(suggested, table);
  if (!suggested || !place || forced) return null;
  const { Preview } = lookOf(suggested.type, table.variant);
  const ring = RINGS[kindOf(place)];
  return (
    <TableContext value={table}>
      <g className="advice-mark" data-place={place}>
        <g transform={at(place)}>
          <path className="advice-casing" d={ring} />
          <path className="advice-ring" d={ring} />
        </g>
        {Preview && !agrees(advice) && (
          <g className="ghost">
            <Preview move={suggested} />
          </g>
        )}
        <g transform={at(badgePointOf(place))}>
          <circle className="advice-badge" r="23" />
          <Transform y={1} scale={0.78}>
            {agrees(advice) ? <Tick /> : <Bot />}
          </Transform>
        </g>
      </g>
    </TableContext>
  );
}
