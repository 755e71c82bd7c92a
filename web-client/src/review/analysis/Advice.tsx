/** What the hard bot would have done in place of the last move. */
import { useEffect } from "react";
import { Bot, Tick } from "../../art/glyphs";
import { Icon, Transform } from "../../art/Icon";
import { at, kindOf } from "../../board/geometry";
import { asPlayer, gamePath } from "../../net/api";
import { useFetch } from "../../net/http";
import type { Advice } from "../../protocol/generated";
import { TableContext } from "../../table/model/context";
import { lookOf, placeOf } from "../../table/model/moves";
import { Button } from "../../ui/Button";
import { useCompact } from "../../ui/hooks/useMedia";
import { words } from "../../wording/review";
import { announceChange } from "../changes";
import { usePosition, useReviewed } from "../model/reviewed";
import { useDecidersTable } from "../model/useDecidersTable";
import { Choice, MoveInWords } from "./Choice";
import { badgePointOf, RINGS } from "./rings";

/** The bot is asked only about a move that stays on screen for this long. */
const DEBOUNCE_MS = 250;

export function useAdvice(wanted: boolean) {
  const { code } = useReviewed().replay.game;
  const { position } = usePosition();
  const fetched = useFetch<Advice>(
    asPlayer,
    wanted && position > 0 ? gamePath(code, "advice", { move: position }) : undefined,
    DEBOUNCE_MS,
  );
  // The game may have been deleted.
  useEffect(() => {
    if (fetched.error) announceChange();
  }, [fetched.error]);
  return fetched;
}

function agrees({ played, suggested }: Advice): boolean {
  return JSON.stringify(played) === JSON.stringify(suggested);
}

function Verdict({ advice }: { advice: Advice }) {
  const { played, suggested, forced } = advice;
  const { position } = usePosition();
  const table = useDecidersTable(position);
  // A phone has room for only one line, and the caption already says what was played.
  const compact = useCompact();
  const other = suggested ? words.botWould(<MoveInWords move={suggested} />) : words.botWouldWait;
  return (
    <TableContext value={table}>
      <span className={compact ? "visually-hidden" : undefined}>
        <Choice number={position} move={played} />
      </span>{" "}
      <b>{forced ? words.noChoice : agrees(advice) ? words.botAgrees : other}</b>
    </TableContext>
  );
}

interface AdviceStripProps {
  on: boolean;
  toggle(): void;
  advice?: Advice;
  /** Says why there is no advice. */
  excuse?: string;
}

export function AdviceStrip({ on, toggle, advice, excuse }: AdviceStripProps) {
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
        <p className="paper" role="status" aria-label={words.botsOpinion} aria-busy={!advice && !excuse}>
          {advice ? <Verdict advice={advice} /> : <span className="hint">{excuse ?? waiting}</span>}
        </p>
      )}
    </div>
  );
}

/** The bot's move on the board: its piece as a ghost, in a ring with the bot's badge. */
export function AdviceMark({ advice }: { advice: Advice }) {
  const table = useDecidersTable(usePosition().position);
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
