import { expect, PHONE, test } from "./support/fixtures";
import { expectTidyAtEverySize, SIZES } from "./support/layout";
import { SLOW_BOTS, STAGED, stageFor } from "./support/stage";
import { hoard, playUntil } from "./support/strategy";

for (const seats of [4, 6]) {
  test(`a table of ${seats} fits every screen, with an offer open and in German too`, async ({ person }) => {
    const ann = await person("Annabel Featherstone");
    await ann.startWith([], { seats });
    await expectTidyAtEverySize(ann.page);

    const mayOffer = () => ann.may("end_turn") && ann.may("offer_trade") && Object.keys(ann.hand).length > 0;
    await playUntil([ann], hoard, mayOffer);
    const [give = ""] = Object.keys(ann.hand);
    await ann.play({ type: "offer_trade", give: { [give]: 1 }, get: { [give === "ore" ? "wool" : "ore"]: 2 } });
    await expectTidyAtEverySize(ann.page);

    await ann.pickFromMenu("Settings");
    await ann.page.getByLabel("Language").selectOption("Deutsch");
    await expect(ann.button("Zurückziehen")).toBeVisible();
    await expectTidyAtEverySize(ann.page);
  });
}

test("home and lobby never scroll sideways, and the lobby opens at its top", async ({ person }) => {
  const ann = await person("Ann");
  const fitsEverywhere = async () => {
    for (const size of SIZES) {
      await ann.page.setViewportSize(size);
      expect(await ann.page.evaluate(() => document.documentElement.scrollWidth)).toBe(size.width);
    }
  };
  await ann.page.goto("./");
  await expect(ann.page.getByRole("heading", { name: "Pick a game" })).toBeVisible();
  await fitsEverywhere();
  await ann.host({ game: "Zombies" });
  await expect(ann.page.getByRole("heading", { name: "Invite your friends" })).toBeInViewport();
  await ann.host({ seats: 6 });
  await ann.addBots(2);
  await fitsEverywhere();
});

test.describe("on a phone", () => {
  test.use({ serve: SLOW_BOTS });

  test("five counter-offers are in sight at once, upright and on its side", async ({ person, server }) => {
    const ann = await person("Ann", PHONE);
    const { page } = ann;
    await ann.startWith([], { seats: 6, options: STAGED });
    const rivals = [1, 2, 3, 4, 5];
    const counter = { to: [0], give: { ore: 1 }, get: { wool: 2 }, accepted: [], counters: 0, declined: [] };
    const offers = [
      { number: 0, maker: 0, to: rivals, give: { wool: 1 }, get: { ore: 1 }, accepted: [], declined: rivals },
      ...rivals.map((maker) => ({ ...counter, number: maker, maker })),
    ];
    const players = [{ hand: { wool: 2 } }, ...rivals.map(() => ({ hand: { ore: 1 } }))];
    await stageFor(server, ann)({ players, offers, rolled: true });

    await expect(page.getByRole("img", { name: /made a counter-offer$/ })).toHaveCount(5);
    for (const size of [
      { width: 390, height: 664 },
      { width: 844, height: 340 },
    ]) {
      await page.setViewportSize(size);
      await expect(ann.button("Accept")).toHaveCount(5);
      for (const accept of await ann.button("Accept").all()) await expect(accept).toBeInViewport({ ratio: 1 });
    }
    await ann.button("Hide the offers").tap();
    await ann.button("Show 6 offers").click();
    await ann.play({ type: "accept_trade", offer: 5 });
    expect(ann.hand).toEqual({ ore: 1 });
  });

  test("a long sentence is shown whole, and a hint gives way to an offer", async ({ person, server }) => {
    const ann = await person("Annabel Featherstone");
    const bob = await person("Bartholomew Higgins", PHONE);
    await ann.startWith([bob], { game: "Thermonuclear Warfare", seats: 4, options: STAGED });
    const stage = stageFor(server, ann, bob);
    const players = ["0,0,N", "0,0,S", "1,0,S", "1,-1,N"].map((corner) => ({ cities: [corner], hand: { wool: 1 } }));
    const tiles = Object.fromEntries(ann.view.board.hexes.map(({ at, number }) => [at, number ? { number: 5 } : {}]));
    await stage({ players, tiles, roll: 5, extra: { era: "armageddon", terrorist_start: undefined } });
    const heightOf = async (part: string) => (await bob.page.locator(part).boundingBox())?.height ?? Number.NaN;

    await ann.play({ type: "roll" });
    await bob.atTable();
    expect(await heightOf(".ticker > span")).toBeGreaterThan(await heightOf(".ticker"));
    await expect(bob.page.locator(".ticker > span")).toBeInViewport({ ratio: 1 });

    await ann.play({ type: "offer_trade", give: { lumber: 1 }, get: { wool: 1 } });
    await expect(bob.button("Accept")).toBeVisible();
    await expect(bob.page.locator(".status")).toBeVisible();
    await expect(bob.page.getByRole("note", { name: "Hint" })).toBeHidden();
    expect(await heightOf(".stage-board")).toBeGreaterThan(300);
  });
});
