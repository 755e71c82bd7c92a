import type { Page } from "@playwright/test";

export interface Cue {
  lesson: string;
  kind: string;
  /** The middle of what the guide wants tapped: the thing under its arrow, or Next. */
  x: number;
  y: number;
  /** Differs from one cue to the next. */
  key: string;
}

/** Runs in the page. It looks twice, two frames apart, so that it never reports a pointer that is on its way. */
async function nextCue(lastKey: string | undefined): Promise<Cue> {
  function look(): Cue | undefined {
    const { lesson = "", kind = "" } = document.querySelector<HTMLElement>(".guide")?.dataset ?? {};
    const target = document.querySelector(".guide-pointer[data-tap=true]:not([hidden]), .guide-next");
    if (!target) return undefined;
    const box = target.getBoundingClientRect();
    const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
    // A button that has only just come up is greyed for a moment.
    if (document.elementFromPoint(x, y)?.closest("[aria-disabled]")) return undefined;
    const state = [
      document.querySelector<HTMLElement>(".table")?.dataset.seq,
      document.querySelector("dialog")?.textContent,
    ];
    return { lesson, kind, x, y, key: [lesson, x, y, ...state].join() };
  }
  for (;;) {
    const first = look();
    await new Promise(requestAnimationFrame);
    await new Promise(requestAnimationFrame);
    if (first && first.key !== lastKey && first.key === look()?.key) return first;
  }
}

/** Taps only what the guide points at, until it shows the lesson `last`. Calls `before` ahead of each tap. */
export async function followGuide(page: Page, last: string, before?: (cue: Cue) => unknown) {
  for (let cue = await page.evaluate(nextCue, undefined); cue.lesson !== last; ) {
    await before?.(cue);
    await page.mouse.click(cue.x, cue.y);
    // A button that comes up under a resting mouse is held back for a moment.
    await page.mouse.move(0, 0);
    cue = await page.evaluate(nextCue, cue.key);
  }
}
