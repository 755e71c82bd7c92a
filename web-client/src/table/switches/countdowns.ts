/** The countdowns after which a switch makes a move. Each is named by its occasion: a room, and a roll or an offer. */
import { useEffect, useEffectEvent } from "react";
import { onStoredElsewhere, readStored, writeStored } from "../../browser/storage";
import type { Move } from "../../protocol/generated";
import { Store, useStore } from "../../store";
import { useActions, useTable } from "../model/context";

const STOPPED_KEY = "table.stopped";
const STOPS_KEPT = 20;
/** For this long after an automatic move, a tap may still have been aimed at what was there before. */
const SURPRISE_MS = 800;

const readStopped = () => readStored(STOPPED_KEY)?.split(",") ?? [];

// Stops are stored, because every tab counts down, and a reload must not start again what the player has stopped.
const store = new Store({ stopped: readStopped(), secondsLeft: {} as Record<string, number | undefined> });
if (typeof window !== "undefined") onStoredElsewhere(STOPPED_KEY, () => store.update({ stopped: readStopped() }));

let lastMovedAt = Number.NEGATIVE_INFINITY;

export function hasJustMoved(): boolean {
  return performance.now() - lastMovedAt < SURPRISE_MS;
}

/** A stopped countdown runs on unseen, so that a move that is allowed again comes no sooner than it would have. */
export function setStopped(occasion: string, stop: boolean) {
  const others = readStopped().filter((other) => other !== occasion);
  const stopped = stop ? [...others, occasion].slice(-STOPS_KEPT) : others;
  writeStored(STOPPED_KEY, stopped.join());
  store.update({ stopped });
}

function setSecondsLeft(occasion: string, seconds: number | undefined) {
  const { [occasion]: _, ...others } = store.state.secondsLeft;
  store.update({ secondsLeft: seconds === undefined ? others : { ...others, [occasion]: seconds } });
}

export function useStopped(): readonly string[] {
  return useStore(store).stopped;
}

/** The seconds that are left of a countdown, unless it is not running or was stopped. */
export function useSecondsLeft(occasion: string): number | undefined {
  const { stopped, secondsLeft } = useStore(store);
  return stopped.includes(occasion) ? undefined : secondsLeft[occasion];
}

/** Makes a move some seconds after it is mounted. Mount it for as long as the move is legal. */
export function AutomaticMove({ occasion, seconds, move }: { occasion: string; seconds: number; move: Move }) {
  const { legal } = useTable();
  const { sendAutomatically } = useActions();
  const due = useSecondsLeft(occasion) === 0;

  useEffect(() => {
    setSecondsLeft(occasion, seconds);
    const timers = Array.from({ length: seconds }, (_, left) =>
      setTimeout(() => setSecondsLeft(occasion, left), (seconds - left) * 1000),
    );
    return () => {
      for (const timer of timers) clearTimeout(timer);
      setSecondsLeft(occasion, undefined);
    };
  }, [occasion, seconds]);

  const send = useEffectEvent(() => {
    lastMovedAt = performance.now();
    sendAutomatically?.(move);
  });
  // A reconnect brings a new list of legal moves. If the move is still in it, it was lost, and is sent again.
  useEffect(() => {
    if (due && legal.length > 0) send();
  }, [due, legal]);

  return null;
}
