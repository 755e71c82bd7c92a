/** Tests the review of one game, with seeded records. */
import { expectAccessible } from "../support/axe";
import { expect, PHONE, test } from "../support/fixtures";
import { SIZES } from "../support/layout";
import { firstMoves, type GameRecord, simulated, upload } from "../support/review";

function playedOut(variant: string, players: number, level = "normal"): GameRecord {
  const bots = Array(players).fill(level).join();
  return simulated("--variant", variant, "--players", `${players}`, "--bots", bots, "--seed", "3");
}

/** The numbers of the moves of a type. */
function movesOf({ moves }: GameRecord, type: string): number[] {
  return moves.flatMap((move, index) => (move.type === type ? [index + 1] : []));
}

test("a game is scrubbed by buttons, keys, the log, the address and autoplay", async ({ person }) => {
  const ann = await person("Ann");
  const { page } = ann;
  const record = firstMoves(playedOut("classic", 3), 150);
  const [firstEnd = 0, secondEnd = 0] = movesOf(record, "end_turn");
  const review = await upload(ann, record);
  const steps = async (act: (name: string) => Promise<void>, ...names: string[]) => {
    const stops = [0, 1, 2, 1, 2, 4, 2, 150];
    for (const [index, name] of names.entries()) {
      await act(name);
      await review.expectMove(stops[index] ?? -1);
    }
  };

  const [next, previous] = ["Next move", "Previous move"];
  const click = (name: string) => ann.button(name).click();
  await steps(click, "To the start", next, next, previous, "Next turn", "Next turn", "Previous turn", "To the end");
  const [right, left] = ["ArrowRight", "ArrowLeft"];
  const press = (key: string) => page.keyboard.press(key);
  await steps(press, "Home", right, right, left, `Shift+${right}`, `Shift+${right}`, `Shift+${left}`, "End");

  await review.goTo(firstEnd);
  await press("Shift+ArrowRight");
  await review.expectMove(secondEnd);

  await review
    .section("Game log")
    .getByRole("button", { name: /^5 .* built a settlement/ })
    .click();
  await review.expectMove(5);
  await expect(review.pieces).toHaveCount(5);

  await expect(page).toHaveURL(/\/5$/);
  await page.goto(page.url().replace(/5$/, "140"));
  await review.expectMove(140);
  await page.getByLabel("Speed").selectOption("10");
  await click("Play");
  await review.expectMove(150);
  await page.getByLabel("Speed").selectOption("0.5");
  await click("Play");
  await expect.poll(() => review.move()).toBeLessThan(140);
  await click("Pause");
  await expect(ann.button("Play")).toBeVisible();
});

test("a seat's view hides the other hands and what was stolen, and is part of the link", async ({ person }) => {
  const ann = await person("Ann");
  const record = playedOut("classic", 3);
  const theft = record.moves.findIndex((move) => move.type === "move_robber" && move.victim !== undefined);
  const robbery = record.moves[theft];
  if (robbery?.type !== "move_robber") throw new Error("Nobody was robbed.");
  const bystander = 3 - robbery.seat - (robbery.victim ?? 0);
  const review = await upload(ann, firstMoves(record, theft + 5));
  const line = review.section("Game log").locator("[aria-current=step]");

  await review.goTo(theft + 1);
  await expect(ann.page.locator(".player-hand")).toHaveCount(3);
  await expect(line).toContainText(new RegExp(`stole\\s+${robbery.chance?.[0]}`));

  await ann.page.getByLabel("Point of view").selectOption(`${bystander}`);
  await expect(ann.page).toHaveURL(new RegExp(`/${theft + 1}\\?seat=${bystander}$`));
  await expect(line).toContainText("stole a card");
  await ann.page.reload();
  await expect(line).toContainText("stole a card");
  await expect(ann.page.locator(".player-hand")).toHaveCount(1);
  await expect(review.hand(bystander)).toHaveCount(1);
});

test("the charts follow the slider, and move it", async ({ person }) => {
  const ann = await person("Ann");
  const { page } = ann;
  const record = playedOut("classic", 3);
  const last = record.moves.length;
  const review = await upload(ann, record);
  const figures = async (section: string) =>
    (await review.section(section).locator(".chart-legend b").allInnerTexts()).map((text) => Number.parseInt(text, 10));

  await test.step("the chance to win, and points", async () => {
    const chances = review.section("Chance to win");
    await expect(chances).toContainText("This is an estimate");
    const winners = (await figures("Points")).map((points) => points >= 10);
    expect(winners).toContain(true);
    expect(await figures("Chance to win")).toEqual(winners.map((won) => (won ? 100 : 0)));
    await expect(page.locator(".player-hand")).toHaveCount(3);
    await review.goTo(12);
    expect(await figures("Points")).toEqual([2, 2, 2]);

    const { x, y, width, height } = (await chances.getByRole("img").boundingBox()) ?? {
      x: 0,
      y: 0,
      width: 0,
      height: 0,
    };
    await page.mouse.click(x + width / 2, y + height / 2);
    await expect.poll(async () => (await review.move()) / last).toBeCloseTo(0.47, 1);
    await page.mouse.down();
    await page.mouse.move(x - 30, y, { steps: 3 });
    await page.mouse.up();
    await review.expectMove(0);
  });

  await test.step("a turning point leads to its move, from the list and from the chart", async () => {
    const swing = review.section("Turning points").getByRole("button").first();
    const [, move] = /(?:Luck|Decision), move (\d+)/.exec(await swing.innerText()) ?? [];
    await swing.click();
    await review.expectMove(Number(move));
    await review.goTo(last);
    await page.locator(`[data-landmark="${move}"]`).click();
    await review.expectMove(Number(move));
  });

  await test.step("dice and cards count up to the move", async () => {
    const rolls = movesOf(record, "roll").slice(0, 20);
    const sums = rolls.map((move) => record.moves[move - 1]?.chance?.flat().reduce((a: number, b) => a + Number(b), 0));
    await review.goTo(rolls.at(-1) ?? 0);
    await ann.button("Luck").click();
    await expect(page.locator(".dice-chart small")).toHaveText(
      Array.from({ length: 11 }, (_, index) => `${sums.filter((sum) => sum === index + 2).length}`),
    );
    await expect(review.section("Cards produced").getByRole("row")).toHaveCount(4);
    const got = await review.section("Cards produced").locator("td.harvest + td").allInnerTexts();

    await ann.button("Cards").click();
    const gained = review.section("Where cards came from");
    await expect(gained.getByRole("columnheader").nth(1)).toHaveText("Yield");
    await expect(gained.locator("tbody td:nth-of-type(2)")).toHaveText(got);
    const totals = async (way: string) => (await review.section(way).locator("td b").allInnerTexts()).map(Number);
    const [came, went] = [await totals("Where cards came from"), await totals("Where cards went")];
    for (const [seat, count] of came.entries()) {
      const held = page
        .locator(".player")
        .nth(seat)
        .getByRole("img", { name: /^Resource cards/ });
      await expect(held).toHaveText(`${count - (went[seat] ?? 0)}`);
    }
    expect(came).toHaveLength(3);
  });
});

test("the hard bot's move is said and drawn, on a phone", async ({ person }) => {
  const ann = await person("Ann", PHONE);
  const record = firstMoves(playedOut("classic", 3, "random"), 14);
  const review = await upload(ann, record);
  const opinion = ann.page.getByRole("status", { name: "The hard bot’s move" });
  await ann.button("Show the hard bot’s move").tap();

  await review.goTo(1);
  await expect(opinion).toContainText(/chose: Build settlement.*The hard bot: Build settlement · \d+ \w+/);
  await expect(ann.page.locator(".advice-mark .piece")).toBeVisible();
  await review.goTo(13);
  await expect(opinion).toContainText("There was no other move.");
  await expect(ann.page.locator(".advice-mark")).toHaveCount(0);
});

test("a decision is told with its maker, and a purchase with what was bought", async ({ person }) => {
  const ann = await person("Ann");
  const whole = playedOut("thermonuclear", 3);
  const [purchase = 0] = movesOf(whole, "buy_missile");
  const record = firstMoves(whole, purchase);
  const loser = ((record.moves.at(-1)?.seat ?? 0) + 1) % 3;
  record.moves.push({ seat: loser, type: "resign" });
  const review = await upload(ann, record);

  const turningPoint = review.section("Turning points").getByRole("button").last();
  await expect(turningPoint).toContainText(`Decision, move ${purchase + 1} ${record.players[loser]?.name} chose:`);
  await review.goTo(purchase);
  await expect(ann.page.getByRole("status", { name: "The hard bot’s move" })).toContainText(/chose: Missile · Buy/);
});

test("axe finds no grave fault in any tab or dialog", async ({ person }) => {
  const ann = await person("Ann");
  const review = await upload(ann, firstMoves(playedOut("classic", 3), 40));
  await review.goTo(20);
  await expect(review.section("Chance to win").getByRole("img")).toBeVisible();
  for (const tab of ["Race", "Luck", "Cards"]) {
    await ann.button(tab).click();
    await expectAccessible(ann.page);
  }
  await review.openMenu();
  await expectAccessible(ann.page);
});

/** Lists the parts that leave the screen, overflow or are too small to tap. It runs in the page. */
function layoutErrors(): string[] {
  const all = (selector: string) => [...document.querySelectorAll(selector)];
  const outside = all(".review-top > *, .review-controls > *, .stage > *, .review-tabs").filter((part) => {
    const { left, top, right, bottom } = part.getBoundingClientRect();
    return left < 0 || top < 0 || right > innerWidth || bottom > innerHeight;
  });
  const spilling = all(".review-tab, .review-controls, .player").filter(
    (part) => part.scrollWidth > part.clientWidth + 1,
  );
  const small = all(".review :is(.button, .field, .tab)").filter((part) => {
    const { width, height } = part.getBoundingClientRect();
    return Math.min(width, height) < 43.5;
  });
  return [...outside, ...spilling, ...small].map((part) => part.getAttribute("aria-label") ?? part.className);
}

const GAMES = {
  classic: 6,
  zombies: 4,
  solitaire: 1,
  escape: 3,
  new_catan: 4,
  thermonuclear: 3,
  seafarers: 4,
  cities_knights: 4,
};

for (const [variant, players] of Object.entries(GAMES)) {
  test(`a game of ${variant} is reviewed at every size`, async ({ person }) => {
    const ann = await person("Ann");
    const record = playedOut(variant, players);
    const review = await upload(ann, record);
    const lines = variant === "escape" ? ["The team"] : record.players.map(({ name }) => name);
    const legend = review.section("Chance to win").locator(".chart-legend li");
    await expect(legend.filter({ hasNotText: "Nobody wins" }).locator("bdi")).toHaveText(lines);
    await review.goTo(Math.floor(record.moves.length / 2));
    const chances = (await legend.locator("b").allInnerTexts()).map((text) => Number.parseInt(text, 10));
    if (players > 1 && variant !== "escape") expect(chances.reduce((sum, chance) => sum + chance)).toBeCloseTo(100, -1);

    const opinion = ann.page.getByRole("status", { name: "The hard bot’s move" });
    for (const [index, size] of SIZES.entries()) {
      await review.goTo(Math.floor((record.moves.length * (index + 1)) / (SIZES.length + 1)));
      await expect(opinion).toContainText("chose:");
      await ann.page.setViewportSize(size);
      await ann.button(["Race", "Luck", "Cards", "Log", "Players"][index] ?? "").click();
      await expect
        .poll(() => ann.page.evaluate(layoutErrors), { message: `at ${size.width}×${size.height}` })
        .toEqual([]);
    }
  });
}
