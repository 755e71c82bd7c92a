import "./playback.css";
import { type CSSProperties, useEffect, useEffectEvent, useLayoutEffect, useMemo, useState } from "react";
import { Pause, Play } from "../../art/glyphs";
import { asPlayer, gamePath } from "../../net/api";
import { useFetch } from "../../net/http";
import type { Replay } from "../../protocol/generated";
import { Timeline } from "../../review/model/timeline";
import { TableContext, useActions, useTable } from "../../table/model/context";
import type { Table } from "../../table/model/types";
import { readBookmark, writeBookmark } from "../../table/news/bookmarks";
import { bookmarkOf, isLoss } from "../../table/news/reports";
import { StoryText } from "../../table/news/StoryText";
import { sentenceOf } from "../../table/text/sentences";
import { Button, IconButton } from "../../ui/Button";
import { isModalOpen } from "../../ui/Dialog";
import { useMedia } from "../../ui/hooks/useMedia";
import { showToast } from "../../ui/toasts";
import { words as daily } from "../../wording/daily";
import { movesSeen } from "../perGame";
import { lastOwnMove, type Past, type Scene, scenesAfter, startOfLastRound, tableAt } from "./script";
import type { Run } from "./useCatchUp";

const words = daily.playback;

/** A tap on any of these is the beginning of a move. */
const CONTROLS = ".stage-board, .dock, .tray, .offers, [data-sheet]";

interface PlaybackProps {
  run: Run;
  /** Nobody is at the page. */
  unattended: boolean;
  show(past: Table): void;
  close(): void;
}

/** Ends the playback as soon as the player wants to act, or presses Escape. */
function useGiveWay(close: () => void) {
  const { focus, pending } = useActions();
  const giveWay = useEffectEvent(close);
  const acting = focus !== undefined || pending !== undefined;
  useEffect(() => {
    if (acting) giveWay();
  }, [acting]);

  useEffect(() => {
    const listening = new AbortController();
    const onClick = ({ target }: Event) => target instanceof Element && target.closest(CONTROLS) && giveWay();
    const onKey = ({ key }: KeyboardEvent) => key === "Escape" && !isModalOpen() && giveWay();
    document.addEventListener("click", onClick, { signal: listening.signal, capture: true });
    document.addEventListener("keydown", onKey, { signal: listening.signal });
    return () => listening.abort();
  }, []);
}

/** Notes that the moves up to a position have been told, so that neither a reload nor the news tells them again. */
function markTold(position: number, past: Past, live: Table) {
  const { code } = live.room;
  movesSeen.write(code, Math.max(position, movesSeen.read(code)));
  // An undo puts a move's `seq` ahead of its number.
  const seq = live.log[position - (live.earlierMoves ?? 0) - 1]?.seq ?? position;
  if (seq > (readBookmark(code)?.seq ?? -1)) writeBookmark(code, { ...bookmarkOf(tableAt(position, past)), seq });
}

function Caption({ scene: { events, story }, table }: { scene: Scene; table: Table }) {
  return (
    <TableContext value={table}>
      {story ? (
        <StoryText story={story} />
      ) : (
        [...events.entries()].map(([key, event]) => <span key={key}>{sentenceOf(event, table)} </span>)
      )}
    </TableContext>
  );
}

function Scenes({ past, scenes, unattended, show, close }: PlaybackProps & { past: Past; scenes: readonly Scene[] }) {
  const live = useTable();
  const still = useMedia("(prefers-reduced-motion: reduce)");
  const [index, setIndex] = useState(0);
  const [paused, setPaused] = useState(false);
  const scene = scenes[index];
  const table = useMemo(() => scene && tableAt(scene.position, past), [scene?.position, past]);
  const hurts = scene?.story?.some(isLoss) ?? false;
  const endsMove = scenes[index + 1]?.position !== scene?.position;

  const begin = useEffectEvent(() => {
    if (!table) return close();
    show(still ? { ...table, joinedAt: table.seq } : table);
    // A loss that is cut short is left for the news to tell.
    markTold(endsMove && !hurts ? table.seq : table.seq - 1, past, live);
  });
  useLayoutEffect(() => begin(), [index]);

  const advance = useEffectEvent(({ position }: Scene) => {
    if (endsMove) markTold(position, past, live);
    setIndex(index + 1);
  });
  useEffect(() => {
    if (!scene || paused || unattended) return;
    // A dialog hides the scene, so the scene starts afresh until that is closed.
    const timer = setInterval(() => isModalOpen() || advance(scene), scene.ms);
    return () => clearInterval(timer);
  }, [scene, paused, unattended]);

  if (!scene || !table) return null;
  return (
    <section
      className="playback paper"
      aria-label={words.label}
      data-scene={index}
      data-loss={hurts}
      style={{ "--share": (index + 1) / scenes.length } as CSSProperties}
    >
      <IconButton
        art={paused ? Play : Pause}
        label={paused ? words.resume : words.pause}
        onClick={() => setPaused(!paused)}
      />
      <p aria-live="polite">
        <Caption key={index} scene={scene} table={table} />
      </p>
      <Button onClick={close}>{words.skip}</Button>
    </section>
  );
}

function scriptOf(replay: Replay, table: Table, { seen }: Run) {
  const past = { replay, table, timeline: new Timeline(replay.view, replay.moves) };
  const from = seen === undefined ? startOfLastRound(past) : Math.max(seen, lastOwnMove(past.timeline.last, past));
  return { past, scenes: scenesAfter(from, past) };
}

/** Plays moves back on the table's own board. It fetches the game as the player's seat saw it, so it has no secret. */
export function Playback(props: PlaybackProps) {
  const { run, close } = props;
  // The script is written once, and moves that arrive meanwhile are left to the news.
  const [table] = useState(useTable());
  const { data, error } = useFetch<Replay>(
    asPlayer,
    gamePath(table.room.code, "replay", { as: table.seat ?? "public" }),
  );
  const script = useMemo(() => data && scriptOf(data, table, run), [data, table, run]);
  useGiveWay(close);

  // On a return there is no need to say why nothing is played: the news takes over.
  const whyNot = error ?? (script?.scenes.length === 0 && words.nothing);
  const giveUp = useEffectEvent((why: string) => {
    if (run.seen === undefined) showToast(why);
    close();
  });
  useEffect(() => {
    if (whyNot) giveUp(whyNot);
  }, [whyNot]);

  return script && !whyNot && <Scenes {...props} {...script} />;
}
