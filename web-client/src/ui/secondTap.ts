/**
 * A move often puts another button where its own was, as End turn replaces Roll. For a moment after the move, whatever
 * lies under the same finger or key is held back, so that a second tap cannot make a move that was never meant.
 */
import { useLayoutEffect } from "react";
import { Store } from "../store";
import { words } from "../wording/table";
import { showToast } from "./toasts";

const HOLD_MS = 800;
/** A finger or the mouse that is further away than this has been moved on purpose. */
const SAME_PLACE_PIXELS = 30;

type Press = { x: number; y: number } | { key: string };

/** The control that is held back. A `Button` is greyed while it is this one. */
export const heldStore = new Store<{ control?: Element }>({});

let lastPress: Press | undefined;
/** `waiting` lasts from the press that sent a move until the server answers. */
let phase: "free" | "waiting" | "holding" = "free";

const activates = (key: string) => key === "Enter" || key === " ";

function controlUnder(press: Press): Element | undefined {
  const focused = "key" in press && activates(press.key) ? document.activeElement : null;
  const target = "key" in press ? focused : document.elementFromPoint(press.x, press.y);
  return target?.closest("button:not([data-repeats]), a") ?? undefined;
}

function hold(control: Element | undefined) {
  if (control !== heldStore.state.control) heldStore.update({ control });
}

function release() {
  phase = "free";
  hold(undefined);
}

/** Looks again in every frame, because a form may open under the finger. */
function followPress() {
  if (phase !== "holding" || !lastPress) return;
  hold(controlUnder(lastPress));
  requestAnimationFrame(followPress);
}

function isNearLastPress({ clientX, clientY }: PointerEvent): boolean {
  if (!lastPress || "key" in lastPress) return false;
  return Math.hypot(clientX - lastPress.x, clientY - lastPress.y) < SAME_PLACE_PIXELS;
}

function onPointerDown(event: PointerEvent) {
  // A wide button is the same place from end to end.
  const onHeld = event.target instanceof Node && heldStore.state.control?.contains(event.target);
  if (!onHeld && !isNearLastPress(event)) release();
  lastPress = { x: event.clientX, y: event.clientY };
}

function onPointerMove(event: PointerEvent) {
  if (event.pointerType === "mouse" && !isNearLastPress(event)) release();
}

function onKeyDown({ key, target }: KeyboardEvent) {
  if (key === "Shift") return;
  const again = lastPress && "key" in lastPress && lastPress.key === key;
  const onAnotherControl = activates(key) && phase === "holding" && target !== heldStore.state.control;
  if (!again || onAnotherControl) release();
  lastPress = { key };
}

function onClick(event: MouseEvent) {
  if (!(event.target instanceof Node && heldStore.state.control?.contains(event.target))) return;
  event.preventDefault();
  event.stopPropagation();
  // A double click is one gesture, so nothing was dropped.
  if (event.detail < 2) showToast(words.secondTap);
}

/** Whether the key that is being pressed made a move a moment ago. */
export function isKeyHeld(): boolean {
  return phase === "holding";
}

/** Holds second taps back after each move. `sending` is true while one waits for the server's answer. */
export function useSecondTapGuard(sending: boolean) {
  useLayoutEffect(() => {
    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    window.addEventListener("pointerdown", onPointerDown, options);
    window.addEventListener("pointermove", onPointerMove, options);
    window.addEventListener("keydown", onKeyDown, options);
    window.addEventListener("click", onClick, options);
    return () => listening.abort();
  }, []);

  useLayoutEffect(() => {
    if (sending) phase = "waiting";
    if (sending || phase !== "waiting") return;
    phase = "holding";
    followPress();
    const timer = setTimeout(release, HOLD_MS);
    return () => {
      clearTimeout(timer);
      release();
    };
  }, [sending]);
}
