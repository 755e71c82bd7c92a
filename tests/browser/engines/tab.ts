import { setTimeout as pause } from "node:timers/promises";
import { WAIT_LIMIT_MS } from "../support/until";
import type { Driver } from "./driver";

/** The page ignores a second click on one spot for a moment, and the browser counts it as a double click. */
const SECOND_CLICK = { ms: 900, pixels: 30 };

/** Runs in the page. Finds the middle of the first element that can be used and whose label or text matches. */
function middleOf(selector: string, pattern: string): { x: number; y: number } | undefined {
  const element = [...document.querySelectorAll(selector)].find(
    (one) =>
      one.getClientRects().length > 0 &&
      !one.matches(":disabled, [aria-disabled=true]") &&
      new RegExp(pattern).test((one.ariaLabel ?? one.textContent).trim()),
  );
  element?.scrollIntoView({ block: "nearest" });
  const box = element?.getBoundingClientRect();
  return box && { x: Math.round(box.x + box.width / 2), y: Math.round(box.y + box.height / 2) };
}

/** A page in a browser that speaks WebDriver. It is used with a real mouse and keyboard. */
export class Tab {
  private lastClick = { x: 0, y: 0 };

  constructor(private readonly driver: Driver) {}

  async open(url: string) {
    await this.driver("SetWindowRect", { x: 0, y: 0, width: 1280, height: 900 });
    await this.driver("Navigate", { url });
  }

  /** Runs a function in the page. It can use nothing from outside but its arguments. */
  async run<Args extends unknown[], Result>(work: (...args: Args) => Result, ...args: Args) {
    const result = await this.driver("ExecuteScript", { script: `return (${work})(...arguments);`, args });
    return (result ?? undefined) as Result;
  }

  async waitFor<Result>(what: string, find: () => Promise<Result | undefined | false>): Promise<Result> {
    for (const deadline = Date.now() + WAIT_LIMIT_MS; Date.now() < deadline; await pause(20)) {
      const found = await find();
      if (found) return found;
    }
    throw new Error(
      `Timed out waiting for ${what}. The page says:\n${await this.run(() => document.body.textContent)}`,
    );
  }

  find(selector: string, text = /(?:)/) {
    return this.run(middleOf, selector, text.source);
  }

  /** Waits until an element is there and has stopped moving. */
  see(selector: string, text?: RegExp) {
    let last: { x: number; y: number } | undefined;
    return this.waitFor(`${selector} ${text ?? ""}`, async () => {
      const before = last;
      last = await this.find(selector, text);
      return last?.x === before?.x && last?.y === before?.y && last;
    });
  }

  /** Like a person, it takes a moment before it clicks the same spot again. */
  async click(selector: string, text?: RegExp) {
    const { x, y } = await this.see(selector, text);
    if (Math.hypot(x - this.lastClick.x, y - this.lastClick.y) < SECOND_CLICK.pixels) await pause(SECOND_CLICK.ms);
    this.lastClick = await this.see(selector, text);
    const actions = [
      { type: "pointerMove", duration: 0, ...this.lastClick },
      { type: "pointerDown", button: 0 },
      { type: "pointerUp", button: 0 },
    ];
    await this.driver("PerformActions", { actions: [{ type: "pointer", id: "mouse", actions }] });
  }

  async type(text: string) {
    const actions = [...text].flatMap((value) => ["keyDown", "keyUp"].map((type) => ({ type, value })));
    await this.driver("PerformActions", { actions: [{ type: "key", id: "keyboard", actions }] });
  }

  async screenshot(): Promise<Buffer> {
    return Buffer.from(`${await this.driver("TakeScreenshot", { full: false })}`, "base64");
  }
}
