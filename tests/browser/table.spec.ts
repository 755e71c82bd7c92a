import { pick, plainClicks } from "./support/clicks";
import { fastForward } from "./support/fastForward";
import { expect, PHONE, test } from "./support/fixtures";
import { STAGED, stageFor } from "./support/stage";
import { hoard, playUntil } from "./support/strategy";
import { againstOneBot } from "./support/tables";
import { until } from "./support/until";

test("a name that looks like HTML stays text, for a spectator too", async ({ person }) => {
  const name = "<img src=x onerror=f()>";
  const host = await person(name);
  const link = await againstOneBot(host);
  await host.play(hoard(host));

  const spectator = await person("Sue");
  await spectator.follow(link);
  await expect(spectator.page.getByText("You are watching this game.")).toBeVisible();
  await expect(spectator.page.getByRole("region", { name: "Your hand" })).toHaveCount(0);
  for (const { page } of [host, spectator]) {
    await expect(page.getByRole("log")).toContainText(`${name} built a settlement on`);
    await expect(page.locator("img")).toHaveCount(0);
  }
});

test("a greyed action says why, and a double click acts once", async ({ person }) => {
  const ann = await person("Ann");
  await againstOneBot(ann);
  await ann.expectToast(/^Place your settlement first\.$/, () => ann.button("City").click({ force: true }));

  await playUntil([ann], hoard, () => ann.may("roll"));
  const { sent, acknowledged } = ann.wire;
  const box = await ann.button("Roll").boundingBox();
  await ann.page.mouse.move((box?.x ?? 0) + 20, (box?.y ?? 0) + 20);
  for (const clickCount of [1, 2]) {
    await ann.page.mouse.down({ clickCount });
    await ann.page.mouse.up({ clickCount });
    // The second click lands on whichever button has replaced Roll.
    await until(() => ann.wire.acknowledged > acknowledged, "the roll is acknowledged");
    await ann.atTable();
  }
  await ann.button("Menu").click();
  expect(ann.wire.sent).toBe(sent + 1);
});

test("a second tap or key press does not play the move that has taken the first one's place", async ({
  person,
  server,
}) => {
  const ann = await person("Ann", PHONE);
  const { page } = ann;
  await page.clock.install();
  await ann.startWith([], { seats: 2, options: STAGED });
  await stageFor(server, ann)({ players: [{ settlements: ["0,0,N"] }, { settlements: ["0,0,S"] }], roll: 5 });
  const { x = 0, y = 0 } = (await ann.button("Roll").boundingBox()) ?? {};
  const tap = () => page.touchscreen.tap(x + 20, y + 20);
  const { sent } = ann.wire;

  await page.clock.pauseAt(Date.now() + 60_000);
  await tap();
  await expect(ann.button("End turn")).toBeDisabled();
  // Real time must pass too, or the browser would take the two taps for a double tap.
  await Promise.all([page.clock.runFor(400), page.waitForTimeout(400)]);
  await ann.expectToast("right after your last move", tap);
  expect(ann.wire.sent).toBe(sent + 1);

  await page.clock.runFor(500);
  await expect(ann.button("End turn")).toBeEnabled();
  await page.keyboard.press("Shift+E");
  await until(() => ann.may("roll"), "the bot has had its turn");
  await expect(ann.button("Roll")).toBeEnabled();
  await ann.expectToast("right after your last move", () => page.keyboard.press("Shift+E"));
});

test("picked cards outlast a reload, and a move made offline shows as waiting", async ({ person, server }) => {
  const ann = await person("Ann");
  const { page } = ann;
  const prompt = page.getByRole("status", { name: "What happens now" });
  await ann.startWith([], { seats: 2, options: STAGED });
  const mine = { settlements: ["0,0,N"], hand: { lumber: 2, brick: 2, wool: 4 } };
  const stage = stageFor(server, ann);
  await stage({ players: [mine, { settlements: ["0,0,S"] }], roll: 7 });
  await ann.play({ type: "roll" });
  await pick(page.getByRole("dialog"), { wool: 3 });
  await ann.expectToast("You have no ore.", () => ann.button("Add ore").click({ force: true }));
  await page.reload();
  await ann.expectToast("Pick 1 more card first.", () => ann.button("Discard (3 of 4)").click({ force: true }));

  await stage({ players: [mine, { settlements: ["0,0,S"] }], rolled: true });
  await server.kill();
  await expect(page.getByText("Reconnecting")).toBeVisible();
  await ann.button("Road").click();
  await expect(prompt).toHaveText("Tap a lit edge for your road");
  await plainClicks(ann, { type: "build_road", edge: "0,0,NE" });
  await expect(prompt).toContainText("once you are back online");
  await expect(page.locator(".ghost .piece")).toBeVisible();
  await ann.expectToast("still on its way", () => ann.button("End turn").click());
  await server.start();
  await expect(page.getByRole("log")).toContainText("Ann built a road between");
});

test("on a phone a tap beside a spot snaps to it, and the board pinches", async ({ person }) => {
  const ann = await person("Ann", PHONE);
  await againstOneBot(ann);
  const spot = ann.button(/^Settlement: corner of /).first();
  const { x = 0, y = 0, width = 0, height = 0 } = (await spot.boundingBox()) ?? {};
  await ann.page.touchscreen.tap(x + width / 2 + 12, y + height / 2 + 6);
  await expect(spot).toHaveAttribute("aria-pressed", "true");
  expect(ann.wire.sent).toBe(0);
  await ann.button("Cancel").tap();

  const touch = await ann.page.context().newCDPSession(ann.page);
  const fingers = (apart: number) => [-apart, apart].map((offset) => ({ x: 195 + offset, y: 420 }));
  await touch.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: fingers(40) });
  await touch.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: fingers(100) });
  await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await expect.poll(async () => (await spot.boundingBox())?.width).toBeGreaterThan(2 * width);
  await ann.button("Show the whole island").click();
  await expect.poll(async () => (await spot.boundingBox())?.width).toBeCloseTo(width);
});

test("resigning asks first, and ends a game of two", async ({ person }) => {
  const ann = await person("Ann");
  await againstOneBot(ann);
  await ann.play({ type: "resign" });
  await expect(ann.page.getByRole("dialog", { name: /wins!$/ })).toContainText("Everyone else is out");
});

test("the confirming button stays by its spot when the screen turns", async ({ person }) => {
  const ann = await person("Ann", PHONE);
  await againstOneBot(ann);
  const spot = ann.button(/^Settlement: corner of /).last();
  await spot.tap();
  await ann.page.setViewportSize({ width: 844, height: 390 });
  const apart = async () => {
    const [mark, button] = [await spot.boundingBox(), await ann.button("Build settlement").boundingBox()];
    return mark && button ? Math.abs(mark.y - button.y) : Number.NaN;
  };
  await expect.poll(apart).toBeLessThan(90);
  await ann.button("Build settlement").tap();
  await expect(ann.page.getByRole("status", { name: "What happens now" })).toContainText("Place a road");
});

test("after a reload in a long game, the log pages back to its very first move", async ({ person }) => {
  const ann = await person("Ann");
  const bob = await person("Bob");
  await ann.startWith([bob]);
  await fastForward([ann, bob], hoard, ({ wire }) => wire.seq > 210);
  const log = ann.page.getByRole("log");
  const begins = log.getByText("The game begins");
  // The log shows 40 moves at first, and each tap adds 120.
  for (let taps = 0; taps < 2; taps++) {
    await expect(begins).toHaveCount(0);
    await ann.button("Show earlier moves").click();
  }
  await expect(begins).toBeAttached();
  await expect(log.locator("[data-event]").first()).toContainText("Ann built a settlement");
});
