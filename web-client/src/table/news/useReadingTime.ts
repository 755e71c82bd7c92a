import { type RefObject, useEffect, useEffectEvent } from "react";

const TICK_MS = 250;

/** It cannot be read in a hidden tab, or under a dialog or a form. */
function isInSight(element: HTMLElement): boolean {
  const { x, y, width, height } = element.getBoundingClientRect();
  return !document.hidden && element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
}

/** A tap leaves an element hovered, so only a mouse counts. */
function isHeld(element: HTMLElement): boolean {
  const hovered = matchMedia("(hover: hover)").matches && element.matches(":hover");
  return hovered || element.querySelector(":focus-visible") !== null;
}

/** Calls `onRead` once an element has been in sight for so long. The mouse or the keyboard's focus on it stops the time. */
export function useReadingTime(element: RefObject<HTMLElement | null>, seconds: number, onRead: () => void) {
  const done = useEffectEvent(onRead);
  useEffect(() => {
    let left = seconds * 1000;
    // Ticks are counted, and not the clock's time, which runs on while a phone sleeps.
    const timer = setInterval(() => {
      if (element.current && isInSight(element.current) && !isHeld(element.current)) left -= TICK_MS;
      if (left <= 0) done();
    }, TICK_MS);
    return () => clearInterval(timer);
  }, [element, seconds]);
}
