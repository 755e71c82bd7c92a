import { readFileSync } from "node:fs";
import { expect, type Locator, type Page } from "@playwright/test";
import type { Move, View } from "../../../web-client/src/protocol/generated";
import type { Counts } from "../../../web-client/src/protocol/types";
import { type Clicks, classicClicks, plainClicks } from "./clicks";
import { until } from "./until";
import { Wire } from "./wire";

export interface TableSetup {
  /** The game's title on the home page. The default is the first game. */
  game?: string;
  seats?: number;
  /** House rules by their key on the wire, such as `points_to_win`. */
  options?: Record<string, number | boolean | string>;
}

/** The browser logs these errors when a test kills the server while a socket is open or a file is loading. */
const SERVER_DOWN =
  /^WebSocket connection|net::ERR_(CONNECTION_(REFUSED|RESET|CLOSED)|EMPTY_RESPONSE|SOCKET_NOT_CONNECTED)$/;

const REFUSED = /^Failed to load resource: the server responded with a status of/;

/** A person at a browser. They read the socket to decide what to do, and do all of it by clicking. */
export class Player {
  readonly wire: Wire;
  /** How each type of move is clicked. A variant's test adds those that have a form or a panel. */
  readonly clicks: Clicks = { ...classicClicks };
  readonly pageErrors: string[] = [];
  private readonly harmless = [SERVER_DOWN];

  constructor(
    readonly name: string,
    readonly page: Page,
  ) {
    this.wire = new Wire(page);
    page.on("pageerror", (error) => this.pageErrors.push(error.stack ?? error.message));
    page.on("console", (line) => {
      const text = line.text();
      if (line.type() === "error" && !this.harmless.some((pattern) => pattern.test(text))) this.pageErrors.push(text);
    });
  }

  get errors(): string[] {
    return [...this.pageErrors, ...this.wire.errors];
  }

  get view(): View {
    if (!this.wire.view) throw new Error(`${this.name} is not at a table.`);
    return this.wire.view;
  }

  get hand(): Counts {
    return this.view.hands[this.wire.seat ?? -1]?.resources ?? {};
  }

  /** Whether the game waits for this player. */
  get due(): boolean {
    return !this.wire.passFollows && this.view.waiting.some((seat) => seat === this.wire.seat);
  }

  /** The host's switch in the lobby. */
  get orderIsDrawn(): Locator {
    return this.page.getByRole("checkbox", { name: "Draw the order of play" });
  }

  /** The browser logs each refused request as an error, which would fail the test. */
  expectRefusals() {
    this.harmless.push(REFUSED);
  }

  may(type: string): boolean {
    return this.wire.legal.some((move) => move.type === type);
  }

  button(name: string | RegExp, within: Page | Locator = this.page): Locator {
    return within.getByRole("button", { name, exact: true });
  }

  /** Goes from the home page to a new lobby, which is left as it comes. Returns the invitation link. */
  async openLobby(game?: string): Promise<string> {
    await this.page.goto("./");
    await this.page.getByLabel("Your name").fill(this.name);
    await this.button(game ? `Play ${game} with friends` : "Play with friends").click();
    await expect(this.orderIsDrawn).toBeChecked();
    return this.page.getByLabel("Invitation link").inputValue();
  }

  /** Opens a lobby whose players will play in the order of their seats. Returns the invitation link. */
  async host({ game, seats, options = {} }: TableSetup = {}): Promise<string> {
    const link = await this.openLobby(game);
    await this.switchTo(this.orderIsDrawn, false);
    if (seats) await this.stepTo(this.page.locator("[data-setting=seats]"), seats);
    await this.choose(options);
    return link;
  }

  /** Seats some friends, fills the other seats with bots, and starts. Returns the invitation link. */
  async startWith(friends: readonly Player[], setup: TableSetup = {}): Promise<string> {
    const { seats = friends.length + 1 } = setup;
    const link = await this.host({ ...setup, seats });
    for (const friend of friends) await friend.follow(link);
    await this.addBots(seats - friends.length - 1);
    await this.start();
    for (const friend of friends) await friend.atTable();
    return link;
  }

  /** Fills in house rules and the table's settings. On a phone it unfolds them first. */
  async choose(options: NonNullable<TableSetup["options"]>) {
    for (const [key, value] of Object.entries(options)) {
      const row = this.page.locator(`[data-setting=${key}]`);
      await row.waitFor({ state: "attached" });
      const folded = this.page.locator("details:not([open])", { has: row }).locator("summary");
      if (await folded.isVisible()) await folded.click();
      if (typeof value === "number") await this.stepTo(row, value);
      else if (typeof value === "boolean") await this.switchTo(row.getByRole("checkbox"), value);
      else if (key === "map") await row.locator(`[value=${value}]`).check();
      else await row.getByRole("combobox").selectOption(value);
    }
  }

  async follow(link: string) {
    await this.page.goto(link);
    await this.page.getByLabel("Your name").fill(this.name);
    await this.button("Join").click();
    await expect(this.page.getByRole("list", { name: /^(Seats|Players)$/ })).toBeVisible();
  }

  /**
   * Closes the client by going to an empty page of the same origin, which keeps its storage. On `about:blank`, a tab
   * icon that is still loading would fail with an error.
   */
  async closeClient() {
    await this.page.route("**/favicon.ico", (route) => route.fulfill({ status: 204 }));
    await this.page.goto("healthz");
  }

  /** A row in the list of seats, in the lobby or in the dialog of players. */
  seatOf(name: string): Locator {
    return this.page.getByRole("list", { name: "Seats" }).getByRole("listitem").filter({ hasText: name });
  }

  /** Expects `cause` to show a toast. A toast soon disappears, so the wait for it begins first. */
  async expectToast(text: string | RegExp, cause: () => Promise<unknown>) {
    await Promise.all([this.page.getByRole("alert").filter({ hasText: text }).waitFor(), cause()]);
  }

  /** Taps a button that saves a file, and returns the file. */
  async download(button: string): Promise<Buffer> {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.button(button).click()]);
    return readFileSync(await download.path());
  }

  async pickFromMenu(item: string) {
    await this.button("Menu").click();
    await this.button(item, this.page.getByRole("dialog", { name: "Menu" })).click();
  }

  async addBots(count: number, level = "random") {
    const bots = this.page
      .getByRole("listitem")
      .filter({ hasText: / bot$/ })
      .filter({ has: this.button(/^Remove /) });
    for (let added = await bots.count(); count > 0; count--) {
      await this.page.getByLabel("Bot level").selectOption(level);
      await this.button("Add a bot").click();
      await expect(bots).toHaveCount(++added);
    }
  }

  async start() {
    await this.button("Start the game").click();
    await this.atTable();
  }

  /** Waits until the page shows every move that its socket has received. */
  async atTable() {
    await until(() => this.wire.view !== undefined, `${this.name} gets the game`);
    await this.page.waitForFunction(
      (seq) => Number(document.querySelector<HTMLElement>(".table")?.dataset.seq) >= seq,
      this.wire.seq,
    );
  }

  /** Clicks a move, and waits for the server to accept it. */
  async play(move: Move) {
    const before = this.wire.acknowledged;
    await this.atTable();
    // A button that comes up under a resting mouse is held back for a moment.
    await this.page.mouse.move(0, 0);
    const clicks = this.clicks[move.type] as typeof plainClicks | undefined;
    await (clicks ?? plainClicks)(this, move);
    await until(() => this.wire.acknowledged > before, `${this.name} plays ${JSON.stringify(move)}`);
  }

  /** Some switches change only once the server has answered. */
  private async switchTo(toggle: Locator, checked: boolean) {
    if ((await toggle.isChecked()) !== checked) await toggle.click();
    await expect(toggle).toBeChecked({ checked });
  }

  private async stepTo(row: Locator, wanted: number) {
    const shown = row.getByRole("status");
    for (let value = Number(await shown.textContent()); value !== wanted; ) {
      await this.button(wanted > value ? /: more$/ : /: fewer$/, row).click();
      value += Math.sign(wanted - value);
      await expect(shown).toHaveText(`${value}`);
    }
  }
}
