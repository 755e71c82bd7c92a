import { expectAccessible } from "./support/axe";
import { expect, PHONE, test } from "./support/fixtures";
import { SIZES } from "./support/layout";
import type { Player } from "./support/player";
import { STAGED, stageFor } from "./support/stage";
import { until } from "./support/until";

const newsOf = ({ page }: Player) => page.getByLabel("News", { exact: true });

async function setHidden({ page }: Player, hidden: boolean) {
  await page.evaluate((value) => Object.defineProperty(document, "hidden", { value, configurable: true }), hidden);
}

/** The clock moves a second at a time, so that the page's pings are answered in between. */
async function letPass({ page }: Player, seconds: number) {
  for (let passed = 0; passed < seconds; passed++) await page.clock.runFor(1000);
}

/** Runs in the page. Whether all of an element is on screen, with nothing on top of it. */
function isUncovered(element: Element): boolean {
  const { left, top, right, bottom } = element.getBoundingClientRect();
  const xs = [left + 8, (left + right) / 2, right - 8];
  return xs.every((x) => [top + 8, bottom - 8].every((y) => element.contains(document.elementFromPoint(x, y))));
}

test("a flood is announced, and then told with my losses at every size, beside an offer", async ({
  person,
  server,
}) => {
  const ann = await person("Ann", PHONE);
  const bob = await person("Bob");
  const { page } = ann;
  const news = newsOf(ann);
  await page.clock.install();
  await ann.startWith([bob], { game: "Thermonuclear Warfare", seats: 3, options: STAGED });

  // Half of the numbered hexes are irradiated, so the next strike sinks the coast, with all of Ann's buildings but one.
  const target = "0,-2";
  const others = ann.view.board.hexes.filter(({ at, number }) => number && at !== target).map(({ at }) => at);
  const anns = {
    cities: ["0,-2,N", "2,-2,N"],
    settlements: ["0,2,S", "0,0,N"],
    roads: ["0,-2,NW", "2,-2,NW"],
    hand: { missile: 1, wool: 1 },
  };
  await stageFor(
    server,
    ann,
    bob,
  )({
    players: [anns, { cities: ["0,0,S"], hand: { missile: 1, grain: 1 } }, { out: true }],
    seat: 1,
    rolled: true,
    extra: { era: "armageddon", terrorist_start: undefined, irradiated: others.slice(0, 9) },
  });
  // In a hidden tab the news waits, however slowly this test runs.
  await setHidden(ann, true);

  await test.step("whoever launches, and whoever holds fire, is warned", async () => {
    await bob.button("Launch").click();
    await bob.page.locator(`[data-place="${target}"]`).click();
    await expect(bob.page.getByRole("dialog")).toContainText("The coast will sink! None of your pieces would sink.");
    await bob.button("Launch 1 missile").click();

    await expect(news).toContainText(/The coast will sink! Bob launched a\s+missile/);
    await ann.button("Hold fire").click();
    await expect(page.getByRole("dialog")).toContainText(/You would lose\s+2 cities,\s+1 settlement and\s+2 roads/);
    await ann.button("Go ahead").click();
  });

  await until(() => bob.may("offer_trade"), "the missile has landed");
  await bob.play({ type: "offer_trade", give: { grain: 1 }, get: { wool: 1 } });
  const offer = page.locator(".offer");

  for (const size of SIZES) {
    await page.setViewportSize(size);
    const at = `at ${size.width}×${size.height}`;
    await expect(news, at).toContainText("The sea rose, and swallowed the coast");
    await expect(news, at).toContainText(/You lost\s+2 cities,\s+1 settlement and\s+2 roads 6 → 1 point$/);
    await expect.poll(() => news.evaluate(isUncovered), { message: `the news ${at}` }).toBe(true);
    await expect.poll(() => offer.evaluate(isUncovered), { message: `the offer ${at}` }).toBe(true);
  }
  await expectAccessible(page);

  await test.step("it goes once it has been in sight for long enough, and a tap tells the whole story", async () => {
    await letPass(ann, 16);
    await news.getByRole("button", { name: /The sea rose/ }).tap();
    await setHidden(ann, false);
    await expect(page.getByRole("dialog", { name: "What happened" })).toContainText("Bob’s missile struck");
    await letPass(ann, 16);
    await expect(news).toContainText("The sea rose");
    await ann.button("Close").tap();
    await letPass(ann, 16);
    await expect(news.filter({ hasText: "The sea rose" })).toBeHidden();
  });
});

test("what I lost while my page was closed is told when I come back, and only once", async ({ person, server }) => {
  const ann = await person("Ann", PHONE);
  const bob = await person("Bob");
  const news = newsOf(ann);
  const link = await ann.startWith([bob], { options: STAGED });
  const players = [
    { settlements: ["0,0,N"], hand: { wool: 3, ore: 1 } },
    { settlements: ["0,0,S"], cards: { monopoly: 1 } },
  ];
  await stageFor(server, ann, bob)({ players, seat: 1, rolled: true });

  await ann.closeClient();
  await bob.play({ type: "play_monopoly", resource: "wool" });
  await expect(newsOf(bob)).toContainText(/Your Monopoly took 3\s+wool/);
  await bob.play({ type: "end_turn" });
  await ann.page.goto(link);
  await expect(news).toContainText(/While you were away: Monopoly! Bob took 3\s+wool You lost\s+3 wool/);

  await ann.button("Dismiss the news").tap();
  await expect(news).toBeHidden();
  await ann.page.reload();
  await expect(ann.button("Roll")).toBeVisible();
  await expect(news).toBeHidden();
});
