import { expectAccessible } from "./support/axe";
import { expect, PHONE, test } from "./support/fixtures";
import { expectTidyAtEverySize, SIZES } from "./support/layout";
import { type Scene, SLOW_BOTS, STAGED, stageFor } from "./support/stage";

test.use({ serve: SLOW_BOTS });

/** The longest and widest name that there can be. */
const WIDE_NAME = "W".repeat(32);
const UPRIGHT = SIZES.findIndex(({ width }) => width === 390);
const CORNERS = ["0,0,N", "0,0,S", "2,-1,N", "-2,1,N", "1,1,N", "-1,-1,N", "2,0,S", "-2,2,S"];

function midGame(seats: number, { card = "knight", ...more }: Partial<Scene> & { card?: string } = {}): Scene {
  const mine = { hand: { wool: 7, ore: 5 }, cards: { [card]: 1 } };
  const players = CORNERS.slice(0, seats).map((corner, seat) => ({
    settlements: [corner],
    ...(seat === 0 ? mine : { hand: { grain: 2 } }),
  }));
  return { players, rolled: true, ...more };
}

const OFFER = { number: 0, maker: 1, to: [0], give: { grain: 2 }, get: { wool: 1 }, accepted: [], declined: [] };

const TABLES = [
  { seats: 4, hexWidth: 58 },
  { seats: 6, hexWidth: 40 },
  { seats: 8, hexWidth: 36 },
  { game: "Seafarers", seats: 6, hexWidth: 28, options: { dice: "deck" } },
  { game: "Zombies", seats: 4, hexWidth: 58 },
  { game: "New Catan", seats: 4, hexWidth: 58 },
  { game: "Thermonuclear Warfare", seats: 4, hexWidth: 58, extra: { era: "armageddon", terrorist_start: undefined } },
  { game: "Escape", seats: 4, hexWidth: 58, card: "library", trades: false, extra: { disaster: "wool" } },
];

for (const { game, seats, hexWidth, trades = true, options = STAGED, ...scene } of TABLES) {
  test(`${game ?? "classic"} for ${seats} fits every screen, and its board holds still`, async ({ person, server }) => {
    const ann = await person(WIDE_NAME, PHONE);
    const { page } = ann;
    await ann.startWith([], { game, seats, options });
    const stage = stageFor(server, ann);
    await stage(midGame(seats, scene));

    await expect(page.getByRole("note", { name: "Hint" })).toBeVisible();
    const places = await expectTidyAtEverySize(page);
    expect(places[UPRIGHT]?.width).toBeGreaterThanOrEqual(hexWidth);

    await ann.button("Trade").tap();
    await expect(page.getByRole("dialog")).toBeVisible();
    await expect(page.getByRole("note", { name: "Hint" })).toBeHidden();
    expect(await expectTidyAtEverySize(page)).toEqual(places);

    if (!trades) return;
    await stage(midGame(seats, { ...scene, offers: [OFFER] }));
    await expect(ann.button("Accept")).toBeVisible();
    expect(await expectTidyAtEverySize(page)).toEqual(places);
  });
}

test("at a table of eight, every addressee, answer and partner is in sight", async ({ person, server }) => {
  const ann = await person(WIDE_NAME, PHONE);
  const { page } = ann;
  await ann.startWith([], { seats: 8, options: STAGED });
  const stage = stageFor(server, ann);
  const others = [1, 2, 3, 4, 5, 6, 7];
  const offer = { ...OFFER, maker: 0, to: others, give: { wool: 2 }, get: { grain: 1 } };

  async function expectWhole(selector: string, count: number) {
    await expectTidyAtEverySize(page);
    for (const size of SIZES) {
      await page.setViewportSize(size);
      await expect(page.locator(selector)).toHaveCount(count);
      for (const part of await page.locator(selector).all()) await expect(part).toBeInViewport({ ratio: 0.99 });
    }
  }

  await stage(midGame(8));
  await ann.button("Trade").tap();
  await page.locator(".addressed").tap();
  await expectWhole(".addressees button", 7);

  await stage(midGame(8, { offers: [{ ...offer, declined: [2, 7] }] }));
  await expectWhole(".answer", 7);

  await stage(midGame(8, { offers: [{ ...offer, accepted: others }] }));
  await expectWhole(".replies button", 8);
  await ann.play({ type: "confirm_trade", offer: 0, with: 7 });
  expect(ann.hand).toMatchObject({ wool: 5, grain: 1 });
});

test("a phone shows who I am, who is next and the goal, with the rest one tap away", async ({ person, server }) => {
  const ann = await person("Ann", PHONE);
  const { page } = ann;
  await ann.startWith([], { seats: 4, options: STAGED });
  const scene = midGame(4);
  await stageFor(server, ann)({ ...scene, players: scene.players.map((held, seat) => ({ ...held, out: seat === 1 })) });
  const tiles = page.getByRole("list", { name: "Players" }).getByRole("listitem");
  await expect(tiles.nth(0).getByText("you", { exact: true })).toBeVisible();
  await expect(tiles.nth(0).getByText("/10")).toBeVisible();
  await expect(tiles.nth(2).getByText("next")).toBeVisible();
  await expectAccessible(page);

  await ann.button("Players and bank").tap();
  await expect(page.getByRole("dialog").getByRole("img", { name: "wool: 12" })).toBeVisible();
  await page.keyboard.press("Escape");

  await ann.play({ type: "end_turn" });
  await expect(tiles.nth(3).getByText("next")).toBeVisible();
  await ann.button("Game log").click();
  await expect(page.getByRole("log")).toContainText("’s turn");
});

test("a table that hides the bank shows its counts neither beside the board nor looking back", async ({ person }) => {
  const ann = await person("Ann");
  const bank = ann.page.getByRole("region", { name: "Bank" });
  await ann.startWith([], { seats: 3, options: { hide_bank: true } });
  await expect(bank.getByRole("img", { name: "wool: ?" })).toBeVisible();

  await ann.button("Menu").click();
  await ann.page.getByRole("link", { name: "Look back" }).click();
  await expect(ann.page.locator(".review .players")).toBeVisible();
  await expect(bank).toBeHidden();
});

test("German, a timer and a notice fit too, and move nothing", async ({ person, server }) => {
  const ann = await person("Ann", PHONE);
  const { page } = ann;
  await ann.host({ game: "Thermonuclear Warfare", seats: 4, options: { ...STAGED, timer: "slow" } });
  await ann.addBots(3);
  await ann.start();
  await stageFor(server, ann)(midGame(4, { extra: { era: "armageddon", terrorist_start: undefined } }));
  await ann.pickFromMenu("Settings");
  await page.getByLabel("Language").selectOption("Deutsch");
  await expect(ann.button("Zugende")).toBeVisible();
  const places = await expectTidyAtEverySize(page);

  await ann.button("Spiel pausieren").click();
  await expect(page.locator(".table-notice")).toBeVisible();
  expect(await expectTidyAtEverySize(page)).toEqual(places);
});

test("the log's last line is shown whole, however long", async ({ person, server }) => {
  const ann = await person(WIDE_NAME, PHONE);
  await ann.startWith([], { seats: 8, options: STAGED });
  const players = CORNERS.map((corner) => ({ cities: [corner] }));
  const tiles = Object.fromEntries(ann.view.board.hexes.map(({ at, number }) => [at, number ? { number: 5 } : {}]));
  await stageFor(server, ann)({ players, tiles, roll: 5 });
  await ann.pickFromMenu("Settings");
  await ann.page.getByLabel("Hints for beginners").click();
  await ann.page.keyboard.press("Escape");

  await ann.play({ type: "roll" });
  const clauses = ann.page.locator(".ticker .clause");
  await expect(clauses).toHaveCount(8);
  for (const clause of await clauses.all()) await expect(clause).toBeInViewport({ ratio: 1 });
});
