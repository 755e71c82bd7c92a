import { expectAccessible } from "./support/axe";
import { expect, GERMAN, PHONE, test } from "./support/fixtures";
import { followGuide } from "./support/guide";

const NARROW = { ...PHONE, viewport: { width: 360, height: 600 } };

test("a newcomer on a phone follows the guide to its closing word, and plays on", async ({ person }) => {
  const ann = await person("Ann", NARROW);
  const { page } = ann;
  const guide = page.getByRole("region", { name: "Guide" });
  await page.goto("./");
  await ann.button(/^Learn to play/).tap();
  await expect(guide).toContainText("The first to 10 points wins");
  const board = await page.locator(".board").boundingBox();

  const met = new Set<string>();
  async function check({ lesson }: { lesson: string }) {
    met.add(lesson);
    expect(await page.locator(".board").boundingBox(), lesson).toEqual(board);
    expect((await guide.boundingBox())?.height, lesson).toBeLessThanOrEqual(50);
  }
  await followGuide(page, "buildCity", check);
  await expectAccessible(page);
  await page.reload();
  await expect(guide).toContainText("A city");
  await followGuide(page, "endTurn", check);

  expect([...met]).toEqual(
    expect.arrayContaining(["dots", "settleAgain", "production", "bank", "harbor", "robber", "seven", "longestRoad"]),
  );
  const me = ann.view.players[0];
  expect(me).toMatchObject({ cities: [expect.any(String)], knights: 1, development_cards: 1 });
  expect(me?.settlements).toHaveLength(2);
  expect([...met].filter((lesson) => ["partner", "withdraw"].includes(lesson))).toHaveLength(1);

  // The bots play on behind the closing word, and their 7 puts a discard in its place.
  await expect(async () => {
    await followGuide(page, "closing");
    await ann.button("Play on").tap({ timeout: 2000 });
  }).toPass();
  await expect(guide).toBeHidden();
  await expect(page.locator(".guide-pointer")).toHaveCount(0);
  await expect(page.locator(".board")).toBeVisible();
});

test("the guide can be left, for good, and hints then skip what it has taught", async ({ person }) => {
  const ann = await person("Ann", { ...NARROW, ...GERMAN });
  const { page } = ann;
  const hint = page.getByRole("note");
  await page.goto("./");
  await ann.button(/^Spielen lernen/).tap();
  await followGuide(page, "settle");
  await expect(hint).toBeHidden();
  await ann.button("Anleitung beenden").tap();
  await ann.button("Allein weiterspielen").tap();

  await page.reload();
  await ann.atTable();
  await expect(page.locator(".guide")).toBeHidden();
  await expect(hint).toBeHidden();
  await page.locator(".spot").first().dispatchEvent("click");
  await page.locator("[data-choice]").tap();
  await expect(hint).toContainText("Ziele auf eine freie Ecke");
  expect((await hint.boundingBox())?.height).toBeCloseTo(44, 0);
});
