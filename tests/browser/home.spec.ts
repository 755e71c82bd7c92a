/** From the home page or a link to the first move. */
import type { Locator } from "@playwright/test";
import { expectAccessible } from "./support/axe";
import { expect, PHONE, test } from "./support/fixtures";
import { SIZES } from "./support/layout";
import type { Player } from "./support/player";
import { hoard, playUntil } from "./support/strategy";
import { until } from "./support/until";

const SMALL_PHONE = { ...PHONE, viewport: { width: 390, height: 664 } };

/** At each size the page is no wider than the screen, and shows these parts whole without scrolling. */
async function expectInSightAtEverySize({ page }: Player, ...parts: Locator[]) {
  const before = page.viewportSize();
  for (const size of SIZES) {
    await page.setViewportSize(size);
    await page.evaluate(() => scrollTo(0, 0));
    for (const part of parts) await expect(part, `at ${size.width}×${size.height}`).toBeInViewport({ ratio: 0.99 });
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(size.width);
  }
  if (before) await page.setViewportSize(before);
}

test("a first visit shows the ways to play at every size, and one tap starts a game", async ({ person }) => {
  const ann = await person("Ann", SMALL_PHONE);
  await ann.page.goto("./");
  const quick = ann.button("Quick game with bots");
  await expect(quick).toBeEnabled();
  await expectInSightAtEverySize(ann, quick, ann.button(/^Learn to play/), ann.button("Play with friends"));
  await expectAccessible(ann.page);

  await quick.tap();
  await ann.atTable();
  expect(ann.wire.room?.seats.filter(({ kind }) => kind === "bot")).toHaveLength(3);
  expect(ann.wire.room?.settings).toMatchObject({ bot_pace: "fast", draw_order: true });
  await ann.pickFromMenu("Bots’ speed");
  await ann.button("Fastest").click();
  await until(() => ann.wire.room?.settings.bot_pace === "fastest", "the bots speed up");

  await test.step("a double tap on another game's card makes one more, and neither asks for a name", async () => {
    await ann.page.goto("./");
    await ann.button("Play Zombies with bots").dblclick();
    await expect(ann.page.locator(".table")).toBeVisible();
    await ann.page.goto("./");
    const games = ann.page.getByRole("list", { name: "Your games" }).getByRole("link");
    await expect(games).toHaveCount(2);
    await games.filter({ hasText: "Classic" }).click();
    await until(() => ann.wire.room?.variant === "classic" && ann.wire.view !== undefined, "Ann is back");
    await playUntil([ann], hoard, () => true);
    await ann.play(hoard(ann));
  });
});

test("a game that a reload interrupts half-way is still started", async ({ person }) => {
  const ann = await person("Ann");
  await ann.page.goto("./");
  // This page's messages are lost from its second bot on.
  await ann.page.evaluate(() => {
    const { send } = WebSocket.prototype;
    let bots = 0;
    WebSocket.prototype.send = function (message) {
      if (`${message}`.includes("add_bot")) bots++;
      if (bots < 2) send.call(this, message);
    };
  });
  await ann.button("Quick game with bots").click();
  await until(() => ann.wire.room?.seats[1]?.kind === "bot", "one bot is seated");
  await ann.page.reload();
  await ann.atTable();
});

test("every game's rules are read from its card, with the set-up and the server's prices", async ({ person }) => {
  const ann = await person("Ann", SMALL_PHONE);
  await ann.page.goto("./");
  const buttons = ann.button(/^Rules of /);
  await expect(buttons).toHaveCount(8);
  const rules = ann.page.getByRole("dialog");
  for (const button of await buttons.all()) {
    await button.click();
    await expect(rules.getByRole("heading", { name: "Set-up" })).toBeVisible();
    const isWar = (await button.getAttribute("aria-label"))?.includes("Thermonuclear");
    const price = rules.locator(".rules-row", { hasText: /^City/ }).getByRole("img");
    await expect(price).toHaveAccessibleName(isWar ? "3 grain, 1 uranium" : "2 grain, 3 ore");
    if (isWar) await expectAccessible(ann.page);
    await ann.page.keyboard.press("Escape");
  }
});

test("an invitation says who invites me, to what, and how things stand", async ({ person }) => {
  const ann = await person("Ann");
  const bob = await person("Bob", SMALL_PHONE);
  const link = await ann.host({ game: "Zombies", seats: 3 });
  await ann.addBots(1);
  await bob.page.goto(link);
  await expect(bob.page.getByRole("heading", { name: "Ann invites you to play Zombies" })).toBeVisible();
  await expect(bob.page.getByRole("list", { name: "At the table" }).getByRole("listitem")).toHaveCount(2);
  await expect(bob.page.getByText("One seat is free.")).toBeVisible();
  await expectInSightAtEverySize(bob, bob.button("Join"));
  await expectAccessible(bob.page);

  await ann.addBots(1);
  await ann.start();
  await bob.page.reload();
  await expect(bob.page.getByText("The game has begun. You can watch, or ask for a bot’s seat.")).toBeVisible();

  await bob.page.goto("./#/room/ZZZZZZZZ");
  await expect(bob.page.getByRole("alert")).toContainText(/code/i);
  await expect(bob.page.getByLabel("Your name")).toHaveCount(0);
  await expectAccessible(bob.page);
  await bob.page.getByRole("link", { name: "Back to the home page" }).click();
  await expect(bob.button("Quick game with bots")).toBeVisible();
});

test("a phone's lobby is short, shares its link, and remembers the host's choices", async ({ person }) => {
  const ann = await person("Ann", SMALL_PHONE);
  const bob = await person("Bob", SMALL_PHONE);
  const { page } = ann;
  await page.addInitScript(() => {
    navigator.share = async (data) => void Reflect.set(window, "shared", data);
  });
  const link = await ann.openLobby("Classic");
  const start = ann.button("Start the game");
  for (const part of [ann.seatOf("Ann"), ann.button("Share"), start]) await expect(part).toBeInViewport({ ratio: 1 });
  await ann.button("Share").tap();
  expect(await page.evaluate(() => Reflect.get(window, "shared"))).toMatchObject({ url: link });
  await expectAccessible(page);

  await test.step("five seats bring paired turns, and a guest sees what differs", async () => {
    await ann.choose({ seats: 5, points_to_win: 12, timer: "fast" });
    await expect(page.getByLabel("Turn timer").locator(":checked")).toHaveText("Fast, 45 s");
    await bob.follow(link);
    await expect(bob.page.locator("summary")).toContainText([/timer: Fast/, /win: 12.*Paired turns/]);
    await bob.button("Rules of Classic").tap();
    await expect(bob.page.getByRole("dialog")).toContainText(/first to 12 points.*third player to the left/);

    await expect(page.getByLabel("Pass automatically")).toHaveCount(0);
    await ann.choose({ extra_building: "special_phase" });
    await expect(page.getByLabel("Pass automatically")).toBeChecked();
  });

  await test.step("one tap fills the seats", async () => {
    await page.getByLabel("Bot level").selectOption("easy");
    await ann.button("Fill with bots").tap();
    await expect(ann.seatOf("Easy bot")).toHaveCount(3);
    await expectInSightAtEverySize(ann, ann.seatOf("Host"), start);
  });

  await test.step("the next lobby starts from there, and can go back to the defaults", async () => {
    await ann.openLobby("Classic");
    await expect(page.locator(".seat")).toHaveCount(5);
    await expect(page.getByLabel("Bot level")).toHaveValue("easy");
    await expect(page.locator("summary")).toContainText([/timer: Fast/, /win: 12$/]);
    await ann.button("Back to the defaults").tap();
    await expect(page.locator("summary")).toContainText(["The usual settings", "The usual rules"]);
    await ann.openLobby("Classic");
    await expect(page.locator(".seat")).toHaveCount(4);
    await expect(ann.button("Back to the defaults")).toHaveCount(0);
  });
});
