/** What the hard bot would have done in place of the last move. */
import { useMemo } from "react";
import { Bot, Tick } from "../../art/glyphs";
import { Icon, Put } from "../../art/Icon";
import { at, hexPath, kindOf } from "../../board/geometry";
import type { Advice, Move } from "../../protocol/generated";
import { lookOf, placeOf } from "../../table/moves";
import { Cards, Fields, Place, Who } from "../../table/phrases";
import { type Table, TableContext, useTable } from "../../table/table";
import { Button } from "../../ui/Button";
import { words } from "../../wording/review";
import { gamePath, useAnswer } from "../api";
import { usePosition, useReviewed } from "../replay/reviewed";

/** The bot is not asked about a move that the reader only passes. */
const LINGER_MS = 250;

export function useAdvice(wanted: boolean) {
  const { code } = useReviewed().replay.game;
  const { seq } = usePosition();
  return useAnswer<Advice>(wanted && seq > 0 ? gamePath(code, "advice", { move: seq }) : undefined, LINGER_MS);
}

/** The table before the move, from the seat that had to decide. */
function useDecidersTable({ seat }: Advice): Table {
  const { tableAt } = useReviewed();
  const { seq } = usePosition();
  return useMemo(() => {
    const before = tableAt(seq - 1);
    return { ...before, seat, me: before.view.players[seat], hand: before.view.hands[seat] ?? undefined };
  }, [tableAt, seq, seat]);
}

function agrees({ played, suggested }: Advice): boolean {
  return JSON.stringify(played) === JSON.stringify(suggested);
}

/** A move in the words of the button that would make it. In play, trades have forms instead. */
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
  if (label) return place ? words.deedAt(label, <Place at={place} />) : label;
  return Object.keys(move).length > 1 ? words.deedAt(look.name, <Fields of={move} />) : look.name;
}

function Verdict({ advice }: { advice: Advice }) {
  const { seat, played, suggested, forced } = advice;
  const table = useDecidersTable(advice);
  const other = suggested ? words.botWould(<MoveInWords move={suggested} />) : words.botWouldWait;
  return (
    <TableContext value={table}>
      <span>{words.played(<Who seat={seat} />, <MoveInWords move={played} />)}</span>{" "}
      <b>{forced ? words.noChoice : agrees(advice) ? words.botAgrees : other}</b>
    </TableContext>
  );
}

export function AdviceStrip(props: { on: boolean; toggle(): void; advice?: Advice; fault?: string }) {
  const { on, toggle, advice, fault } = props;
  const { seq, playing } = usePosition();
  const waiting = seq === 0 || playing ? words.botWaits : words.botThinks;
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
        <p className="paper" role="status" aria-label={words.botsOpinion} aria-busy={!advice && !fault}>
          {advice ? <Verdict advice={advice} /> : <span className="hint">{fault ?? waiting}</span>}
        </p>
      )}
    </div>
  );
}

/** The bot's move on the board: its piece as a ghost, in a ring, under a flag. */
export function AdviceMark({ advice }: { advice: Advice }) {
  const table = useDecidersTable(advice);
  const { suggested, forced } = advice;
  const place = suggested && placeOf(suggested, table);
  if (!suggested || !place || forced) return null;
  const { Preview } = lookOf(suggested.type, table.variant);
  const onHex = kindOf(place) === "hex";
  const ring = onHex ? hexPath(84) : "M-44 0a44 44 0 1 0 88 0a44 44 0 1 0-88 0";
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
        <g transform={`${at(place)} translate(0 ${onHex ? -30 : -40})`}>
          <path className="advice-flag" d="M0 0-12-14H-20q-8 0-8-8V-56q0-8 8-8H20q8 0 8 8V-22q0 8-8 8H12Z" />
          <Put y={-39}>{agrees(advice) ? <Tick /> : <Bot />}</Put>
        </g>
      </g>
    </TableContext>
  );
}
