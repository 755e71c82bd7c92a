import { useEffect, useRef } from "react";
import { distance, type Point } from "../../board/geometry";
import { usePreferences } from "../../preferences/preferences";
import type { Move } from "../../protocol/generated";
import { useActions, useTable } from "../model/context";
import { lookOf } from "../model/moves";
import type { Table } from "../model/types";

/** A press repeats the last one if it comes this soon, and with the same key or this close. */
const REPEAT = { ms: 800, pixels: 30 };

type Press = { time: number } & ({ key: string } | { point: Point });

function repeats(press: Press, last: Press | undefined): boolean {
  if (!last || press.time - last.time > REPEAT.ms) return false;
  if ("key" in press) return "key" in last && press.key === last.key;
  return "point" in last && distance(press.point, last.point) < REPEAT.pixels;
}

/** It listens to the whole page, because the first tap may have hit a button that has since uncovered the board. */
function useIsRepeatedPress(): () => boolean {
  const presses = useRef<{ last?: Press; repeated: boolean }>({ repeated: false });
  useEffect(() => {
    const note = (press: Press) => {
      presses.current = { last: press, repeated: repeats(press, presses.current.last) };
    };
    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    window.addEventListener("pointerdown", ({ x, y }) => note({ time: performance.now(), point: { x, y } }), options);
    window.addEventListener("keydown", ({ key }) => note({ time: performance.now(), key }), options);
    return () => listening.abort();
  }, []);
  return () => presses.current.repeated;
}

/** Returns a spot's move, if it is the only one there, comes with no warning, and can be taken back. */
export function harmlessMove([move, ...others]: readonly Move[], table: Table): Move | undefined {
  if (!move || others.length > 0 || !table.room.settings?.undo) return undefined;
  const { undoable, warn } = lookOf(move.type, table.variant);
  const warns = warn?.(move, table) || table.variant.guard?.(move, table);
  return undoable?.(move, table) && !warns ? move : undefined;
}

/**
 * Returns a function that plays a spot's move without its confirmation, if the player has switched that off and it is
 * safe. The function says whether it did.
 */
export function useBuildAtOnce(): (moves: readonly Move[]) => boolean {
  const table = useTable();
  const { play, pending } = useActions();
  const { confirmBuilds } = usePreferences();
  const isRepeatedPress = useIsRepeatedPress();
  return (moves) => {
    const move = !confirmBuilds && !pending && !isRepeatedPress() && harmlessMove(moves, table);
    if (move) play(move);
    return Boolean(move);
  };
}
