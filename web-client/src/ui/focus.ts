/** Moves the focus for someone who plays by keyboard, and leaves everyone else's alone. */

let byKeyboard = false;

export function trackInputDevice() {
  const note = (event: Event) => {
    byKeyboard = event.type === "keydown";
  };
  for (const type of ["keydown", "pointerdown"]) window.addEventListener(type, note, { capture: true });
}

/** Focuses the first element that one of the selectors finds. They are tried in order. */
export function focusOn(...selectors: string[]) {
  if (!byKeyboard) return;
  const targets = selectors.map((selector) => document.querySelector<HTMLElement | SVGElement>(selector));
  targets.find(Boolean)?.focus({ preventScroll: true });
}

/** Whether the focused element has been removed from the page. */
export function isFocusLost(): boolean {
  return document.activeElement === document.body;
}
