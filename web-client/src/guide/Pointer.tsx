import { useEffect, useRef } from "react";
import { createPortal } from "react-dom";
import { CLOSE_SHEET, type Targets } from "./targets";

/** The room between a target and the ring round it, and the height of the arrow above it, in pixels. */
const MARGIN = 3;
const ARROW = 34;

function canBeTapped(target: Element): boolean {
  const { x, y, width, height } = target.getBoundingClientRect();
  const hit = document.elementFromPoint(x + width / 2, y + height / 2);
  // The board takes the taps for everything that is drawn on it.
  return (target.closest(".board") ?? target).contains(hit);
}

function find(targets: Targets, tap: boolean): Element | undefined {
  const all = (selectors: Targets) => selectors.flatMap((selector) => [...document.querySelectorAll(selector)]);
  if (tap) return all([...targets, CLOSE_SHEET]).find(canBeTapped);
  return document.querySelector("dialog[open]") ? undefined : all(targets)[0];
}

function surround(target: Element, ring: HTMLElement) {
  const { x, y, width, height } = target.getBoundingClientRect();
  const inPixels = (length: number) => `${Math.round(length)}px`;
  Object.assign(ring.style, {
    left: inPixels(x - MARGIN),
    top: inPixels(y - MARGIN),
    width: inPixels(width + 2 * MARGIN),
    height: inPixels(height + 2 * MARGIN),
  });
  ring.dataset.round = `${target instanceof SVGElement}`;
  const onLesson = document.elementFromPoint(x + width / 2, y - ARROW / 2)?.closest(".guide");
  const roomBelow = y + height + ARROW < window.innerHeight;
  ring.dataset.arrow = y < ARROW || (onLesson && roomBelow) ? "below" : "above";
}

/** A ring round the first target that is in sight. With `tap` it has an arrow, which asks for a tap there. */
export function Pointer({ targets, tap }: { targets: Targets; tap: boolean }) {
  const ring = useRef<HTMLDivElement>(null);

  // It looks again in every frame, because forms open and the board pans without this component being rendered.
  useEffect(() => {
    let frame = requestAnimationFrame(function follow() {
      const target = find(targets, tap);
      if (ring.current) {
        ring.current.hidden = !target;
        if (target) surround(target, ring.current);
      }
      frame = requestAnimationFrame(follow);
    });
    return () => cancelAnimationFrame(frame);
  }, [targets, tap]);

  return createPortal(<div ref={ring} className="guide-pointer" data-tap={tap} hidden />, document.body);
}
