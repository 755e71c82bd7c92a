import { expect, type Locator, type Page } from "@playwright/test";
import { type Point, pointOf } from "../../../web-client/src/board/geometry";
import type { Player } from "./player";

/** The hexes within `radius` steps of the middle, row by row in a zigzag, so that one stroke can paint them. */
export function island(radius: number): string[] {
  const span = Array.from({ length: 2 * radius + 1 }, (_, step) => step - radius);
  return span.flatMap((r) =>
    (r % 2 ? [...span].reverse() : span).filter((q) => Math.abs(q + r) <= radius).map((q) => `${q},${r}`),
  );
}

/** Drives the map editor, by touch on a device that has it and otherwise by mouse. */
export class MapEditor {
  readonly page: Page;

  constructor(private readonly player: Player) {
    this.page = player.page;
  }

  /** The line that tells the first problem, or that the map is ready. */
  get status(): Locator {
    return this.page.locator(".editor-status [role=status]");
  }

  /** The problems' marks on the board. Each has its `data-places`. */
  get marks(): Locator {
    return this.page.locator(".problem-mark");
  }

  /** Each has its `data-hex` and `data-terrain`. */
  get hexes(): Locator {
    return this.page.locator(".editor [data-hex]");
  }

  hex(at: string): Locator {
    return this.page.locator(`.editor [data-hex="${at}"]`);
  }

  /** A button of the bottom row: Pools, Deal, Try out, Save, Share, or /^Play/. */
  action(name: string | RegExp): Locator {
    return this.player.button(name, this.page.locator(".editor-actions"));
  }

  /** Opens the editor, and starts from the card with this title. */
  async open(card: string | RegExp = "An empty sea") {
    await this.page.goto("./#/maps/new");
    await this.startFrom(card);
  }

  async startFrom(card: string | RegExp = "An empty sea") {
    await this.page.getByRole("button", { name: card }).first().click();
    await this.checked();
  }

  /** Waits until the server has judged the map as it is now. */
  async checked() {
    await expect(this.page.locator(".editor-status")).toHaveAttribute("data-checked", "true");
  }

  /** Takes up a tool, such as Land, and one of its choices or helps, such as Forest or Surround with sea. */
  async pick(tool: string, choice?: string) {
    await this.player.button(tool, this.page.locator(".tools")).click();
    if (choice) await this.player.button(choice, this.page.locator(".tool-choices")).click();
  }

  /** Where a hex or an edge is on the screen. */
  pixelOf(place: string): Promise<Point> {
    return this.page.locator(".editor .board").evaluate((board: SVGSVGElement, point) => {
      const { x, y } = new DOMPoint(point.x, point.y).matrixTransform(board.getScreenCTM() ?? undefined);
      return { x, y };
    }, pointOf(place));
  }

  async tap(...places: string[]) {
    for (const place of places) {
      const { x, y } = await this.pixelOf(place);
      await ((await this.hasTouch()) ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y));
    }
  }

  /** Drags through the places, which must all be in sight. */
  async stroke(places: readonly string[]) {
    const pixels = await Promise.all(places.map((place) => this.pixelOf(place)));
    if (await this.hasTouch()) return this.touch(pixels.map((pixel) => [pixel]));
    for (const [step, { x, y }] of pixels.entries()) {
      await this.page.mouse.move(x, y);
      if (step === 0) await this.page.mouse.down();
    }
    await this.page.mouse.up();
  }

  /** Plays a gesture. Each frame lists the fingers that are down. */
  async touch(frames: readonly Point[][]) {
    const devTools = await this.page.context().newCDPSession(this.page);
    for (const [step, fingers] of frames.entries()) {
      const type = fingers.length > (frames[step - 1]?.length ?? 0) ? "touchStart" : "touchMove";
      await devTools.send("Input.dispatchTouchEvent", { type, touchPoints: fingers.map((at, id) => ({ ...at, id })) });
    }
    await devTools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await devTools.detach();
  }

  async rename(name: string) {
    await this.page.locator(".editor-title").click();
    await this.page.getByLabel("Name of the map").fill(name);
    await this.closeDialog();
  }

  async closeDialog() {
    await this.player.button("Close").click();
  }

  async fromMenu(item: string) {
    await this.player.button("Menu").click();
    await this.player.button(item).click();
  }

  /** Returns the map's id. */
  async save(): Promise<string> {
    await this.checked();
    await this.action("Save").click();
    await expect(this.action("Share")).toBeVisible();
    await expect(this.page).toHaveURL(/\/edit$/);
    return this.page.url().split("/").at(-2) ?? "";
  }

  /** Returns the link to the map, which must be saved. */
  async share(): Promise<string> {
    // A button ignores the second tap of a double tap, and Share stands where Save stood.
    await this.action("Share").press("Enter");
    const link = await this.page.getByLabel("Link to the map").inputValue();
    await this.closeDialog();
    return link;
  }

  private hasTouch(): Promise<boolean> {
    return this.page.evaluate(() => navigator.maxTouchPoints > 0);
  }
}
