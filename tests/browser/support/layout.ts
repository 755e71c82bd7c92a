import { expect, type Page } from "@playwright/test";

export const SIZES = [
  { width: 1440, height: 900 },
  { width: 1024, height: 768 },
  { width: 390, height: 844 },
  { width: 844, height: 390 },
];

/** Lists what is wrong with the table's layout. It runs in the page. */
function layoutErrors(): string[] {
  const errors: string[] = [];
  const all = (selector: string) => [...document.querySelectorAll(selector)].filter((part) => part.checkVisibility());
  const name = (part: Element) => part.getAttribute("aria-label") ?? part.className;
  const { scrollWidth, scrollHeight } = document.documentElement;
  if (scrollWidth > innerWidth || scrollHeight > innerHeight) errors.push("the page scrolls");

  const parts = all(
    ".table-top > *, .table-notice, .chat-panel, .status, .stage-board, .ticker, .offers, .player, .bank, .side-panel, .side-log, .hand, .action",
  ).map((part) => ({ part, box: part.getBoundingClientRect() }));
  for (const [index, { part, box }] of parts.entries()) {
    if (box.left < 0 || box.top < 0 || box.right > innerWidth || box.bottom > innerHeight) {
      errors.push(`${name(part)} leaves the screen`);
    }
    for (const other of parts.slice(index + 1)) {
      const wide = Math.min(box.right, other.box.right) - Math.max(box.left, other.box.left);
      const high = Math.min(box.bottom, other.box.bottom) - Math.max(box.top, other.box.top);
      if (wide > 1 && high > 1) errors.push(`${name(part)} overlaps ${name(other.part)}`);
    }
  }

  for (const part of all(".prompt, .player, .hand, .action, .offer, .table-notice, .chat-lines")) {
    if (part.scrollWidth > part.clientWidth + 1) errors.push(`${name(part)} spills over`);
  }
  for (const button of all("button, a.button")) {
    const { width, height } = button.getBoundingClientRect();
    if (Math.min(width, height) < 43.5) errors.push(`${name(button)} is only ${width} by ${height}`);
  }

  for (const shape of document.querySelectorAll("svg *")) {
    if (getComputedStyle(shape).filter !== "none") errors.push(`Safari ignores the filter of ${shape.outerHTML}`);
  }

  const area = ({ box }: (typeof parts)[number]) => box.width * box.height;
  const [largest] = parts.sort((a, b) => area(b) - area(a));
  if (!largest?.part.matches(".stage-board")) errors.push("the board is not the largest thing");
  return errors;
}

/** Checks at each size that nothing scrolls or overlaps, no button is too small, and the board is the largest part. */
export async function expectTidyAtEverySize(page: Page) {
  const before = page.viewportSize();
  for (const size of SIZES) {
    await page.setViewportSize(size);
    await expect.poll(() => page.evaluate(layoutErrors), { message: `at ${size.width}×${size.height}` }).toEqual([]);
  }
  if (before) await page.setViewportSize(before);
}
