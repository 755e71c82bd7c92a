import { expect, type Page } from "@playwright/test";

/** A desktop, a tablet, and what a phone's browser leaves of its screen: upright, on a small phone, and on its side. */
export const SIZES = [
  { width: 1440, height: 800 },
  { width: 1024, height: 768 },
  { width: 390, height: 664 },
  { width: 360, height: 600 },
  { width: 844, height: 340 },
];

/** Lists what is wrong with the table's layout. It runs in the page. */
function layoutErrors(): string[] {
  const errors: string[] = [];
  const all = (selector: string, within: ParentNode = document) =>
    [...within.querySelectorAll(selector)].filter((part) => part.checkVisibility({ visibilityProperty: true }));
  const name = (part: Element) => part.getAttribute("aria-label") ?? part.className;
  const { scrollWidth, scrollHeight } = document.documentElement;
  if (scrollWidth > innerWidth || scrollHeight > innerHeight) errors.push("the page scrolls");

  const parts = all(
    ".table-top > *, .status > *, .stage-board, .tray > *, .side .offers, .player, .bank, .side-panel, .side-log, .chat-panel, .hand, .action",
  ).map((part) => ({ part, box: part.getBoundingClientRect() }));
  const overlap = (one: DOMRect, other: DOMRect) =>
    Math.min(one.right, other.right) - Math.max(one.left, other.left) > 1 &&
    Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top) > 1;
  for (const [index, { part, box }] of parts.entries()) {
    if (box.left < 0 || box.top < 0 || box.right > innerWidth || box.bottom > innerHeight) {
      errors.push(`${name(part)} leaves the screen`);
    }
    for (const other of parts.slice(index + 1)) {
      if (overlap(box, other.box)) errors.push(`${name(part)} overlaps ${name(other.part)}`);
    }
  }

  // A spot's disc is two thirds as wide as the circle that takes the pointer.
  const discs = all('.spot[data-mark="corner"], .spot[data-mark="edge"]').map((spot) => {
    const { x, y, width } = spot.getBoundingClientRect();
    return new DOMRect(x + width / 6, y + width / 6, (width * 2) / 3, (width * 2) / 3);
  });
  const drawn = [...all(".board [data-hex]").map((hex) => hex.getBoundingClientRect()), ...discs];
  const board = document.querySelector(".stage-board")?.getBoundingClientRect();
  const magnified = board && drawn.some((box) => !overlap(box, board));
  for (const part of magnified ? [] : all("[data-docked], .offer, .messages > *")) {
    const box = part.getBoundingClientRect();
    if (drawn.some((shape) => overlap(shape, box))) errors.push(`${name(part)} covers the island`);
  }

  for (const part of all(".prompt, .player, .hand, .action, .offer, .table-notice, .chat-lines, [data-docked] > div")) {
    if (part.scrollWidth > part.clientWidth + 1) errors.push(`${name(part)} spills over`);
  }
  for (const part of all(".prompt, [data-docked] > div")) {
    if (part.scrollHeight > part.clientHeight + 1) errors.push(`${name(part)} is too tall`);
  }

  const labels = new Set<string | null>();
  for (const button of all("button, a.button", document.querySelector("dialog:modal") ?? document)) {
    const { width, height } = button.getBoundingClientRect();
    const label = button.getAttribute("aria-label") ?? button.textContent;
    if (Math.min(width, height) < 43.5) errors.push(`${label} is only ${width} by ${height}`);
    if (labels.has(label)) errors.push(`two buttons say ${label}`);
    labels.add(label);
  }

  for (const shape of document.querySelectorAll("svg *")) {
    if (getComputedStyle(shape).filter !== "none") errors.push(`Safari ignores the filter of ${shape.outerHTML}`);
  }

  const area = ({ box }: (typeof parts)[number]) => box.width * box.height;
  const [largest] = parts.sort((a, b) => area(b) - area(a));
  if (!largest?.part.matches(".stage-board")) errors.push("the board is not the largest thing");
  return errors;
}

/**
 * Checks at each size that nothing scrolls or overlaps, that buttons are large enough and differ, and that the board is
 * the largest part. Returns where the middle hex was at each size, which tells whether the board has moved.
 */
export async function expectTidyAtEverySize(page: Page) {
  const before = page.viewportSize();
  const places = [];
  for (const size of SIZES) {
    await page.setViewportSize(size);
    await expect.poll(() => page.evaluate(layoutErrors), { message: `at ${size.width}×${size.height}` }).toEqual([]);
    places.push(await page.locator('.board [data-hex="0,0"]').boundingBox());
  }
  if (before) await page.setViewportSize(before);
  return places;
}
