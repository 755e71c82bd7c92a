import { useEffect, useRef, useState } from "react";
import type { MapFile } from "../../protocol/generated";
import { tryMap } from "../api";
import { NO_GAMES, sumOf, type Tally } from "./model/trial";

export const BATCHES = 5;

export interface Trial {
  map: MapFile;
  variant: string;
  seats: number;
  batches: number;
  tally: Tally;
  isRunning: boolean;
  error?: string;
}

/** Has bots play on a map, batch by batch. They go on while the player draws, and stop when the editor closes. */
export function useTrial() {
  const [trial, setTrial] = useState<Trial>();
  const running = useRef<AbortController>(undefined);
  useEffect(() => () => running.current?.abort(), []);

  const amend = (change: Partial<Trial>) => setTrial((before) => before && { ...before, ...change });

  async function start(map: MapFile, variant: string, seats: number) {
    running.current?.abort();
    running.current = new AbortController();
    const { signal } = running.current;
    let tally = NO_GAMES;
    setTrial({ map, variant, seats, batches: 0, tally, isRunning: true });
    try {
      for (let batch = 0; batch < BATCHES; batch++) {
        tally = sumOf(tally, await tryMap(map, { variant, seats, batch }, signal));
        if (signal.aborted) return;
        amend({ tally, batches: batch + 1, isRunning: batch + 1 < BATCHES });
      }
    } catch (error) {
      if (!signal.aborted) amend({ isRunning: false, error: (error as Error).message });
    }
  }

  function stop() {
    running.current?.abort();
    amend({ isRunning: false });
  }

  return { trial, start, stop };
}

export type Trials = ReturnType<typeof useTrial>;
