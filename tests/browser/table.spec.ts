import { expect, PHONE, test } from "./support/fixtures";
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
