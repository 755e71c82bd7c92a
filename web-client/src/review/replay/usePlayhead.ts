import { useCallback, useEffect, useState } from "react";
import type { Timeline } from "../model/timeline";

export const SPEEDS = [0.5, 1, 2, 4, 10];
const MS_PER_MOVE = 1000;

/** The position that the review shows, and the state of autoplay. */
export interface Playhead {
  position: number;
  /** Whether a single step forwards led here. Only that is animated. */
  stepped: boolean;
  playing: boolean;
  speed: number;
  /** Goes to a position, and stops autoplay. */
  goTo(position: number): void;
  togglePlay(): void;
  setSpeed(speed: number): void;
}

export function usePlayhead(timeline: Timeline, start = timeline.last): Playhead {
  const [place, setPlace] = useState({ position: start, stepped: false });
  const [wanted, setWanted] = useState(false);
  const [speed, setSpeed] = useState(1);
  const position = timeline.within(place.position);
  const playing = wanted && position < timeline.last;

  const goTo = useCallback(
    (to: number) => {
      const target = timeline.within(to);
      setWanted(false);
      setPlace((now) => (now.position === target ? now : { position: target, stepped: target === now.position + 1 }));
    },
    [timeline],
  );

  useEffect(() => {
    if (!playing) return;
    const timer = setTimeout(() => setPlace({ position: position + 1, stepped: true }), MS_PER_MOVE / speed);
    return () => clearTimeout(timer);
  }, [playing, position, speed]);

  function togglePlay() {
    if (position === timeline.last) goTo(0);
    setWanted(!playing);
  }

  return { position, stepped: place.stepped, playing, speed, goTo, togglePlay, setSpeed };
}
