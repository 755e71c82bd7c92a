import { expectAccessible } from "../support/axe";
import { startRealm } from "../support/citiesKnights";
import { pick } from "../support/clicks";
import { expect, PHONE, test } from "../support/fixtures";
import { press, reach } from "../support/keys";
import { expectTidyAtEverySize } from "../support/layout";
import type { Player } from "../support/player";
import { SLOW_BOTS } from "../support/stage";
import { until } from "../support/until";

test.use({ serve: SLOW_BOTS });

// Round the middle hex, clockwise from its top. Edge n runs from corner n to the next.
const [TOP, UPPER_RIGHT, LOWER_RIGHT, BOTTOM, LOWER_LEFT] = ["0,0,N", "1,-1,S", "0,1,N", "0,0,S", "-1,1,N"];
const [FIRST, SECOND, THIRD, FOURTH, LAST] = ["0,0,NE", "1,0,W", "0,1,NW", "-1,1,NE", "0,0,NW"];
const [NORTH, SOUTH] = ["0,-2,N", "0,2,S"];

const spotAt = ({ page }: Player, place: string) => page.locator(`[data-place="${place}"]`);
const litTileOf = ({ page }: Player, seat: number) => page.locator(`.player[data-anchor="${seat}"] > .seat-target`);
const promptOf = ({ page }: Player) => page.getByRole("status", { name: "What happens now" });
const formOf = ({ page }: Player) => page.getByRole("dialog");
const cardsOf = ({ view, wire }: Player) => view.hands[wire.seat ?? -1]?.cards;
const hexOf = ({ view }: Player, hex: string) => view.board.hexes.find(({ at }) => at === hex);

function realmOf({ view }: Player) {
  const realm = view.parts?.find((part) => part.type === "realm_view");
  if (!realm) throw new Error("This is another game.");
  return realm;
}

const knightsOf = (player: Player, seat: number) =>
  realmOf(player).holdings[seat]?.knights.map(({ corner, strength, active }) => ({ corner, strength, active }));

/** A button by its name, a lit spot by its place, or a lit tile by its seat. */
type Target = string | RegExp | number;

async function click(player: Player, ...targets: Target[]) {
  for (const target of targets) {
    // A button that comes up under a resting mouse is held back for a moment.
    await player.page.mouse.move(0, 0);
    const isPlace = typeof target === "string" && /^-?\d+,/.test(target);
    if (typeof target === "number") await litTileOf(player, target).click();
    else await (isPlace ? spotAt(player, target) : player.button(target)).click();
  }
}

/** Like `click`, and then waits for the move that the clicks make. */
async function move(player: Player, ...targets: Target[]) {
  const before = player.wire.acknowledged;
  await click(player, ...targets);
  await until(() => player.wire.acknowledged > before, `${player.name} moves by ${targets.join(", ")}`);
  await player.atTable();
}

const begin = (card: string) => [new RegExp(`^${card}( × \\d)?$`), `Play ${card}`];
const play = (player: Player, card: string, ...targets: Target[]) => move(player, ...begin(card), ...targets);

test("the science cards", async ({ person, server }) => {
  const ann = await person("Ann");
  const { page } = ann;
  await page.clock.install();
  const stage = await startRealm(server, [ann]);
  await ann.pickFromMenu("Settings");
  await page.getByRole("checkbox", { name: /^Roll by itself/ }).check();
  await page.keyboard.press("Escape");
  const cards = { alchemist: 1, crane: 2, engineer: 1, inventor: 1, irrigation: 1, medicine: 1, mining: 1 };
  await stage({
    players: [
      {
        cities: [TOP, NORTH],
        settlements: [BOTTOM],
        roads: [FIRST, SECOND],
        knights: [{ corner: UPPER_RIGHT }, { corner: LOWER_RIGHT }],
        levels: { science: 3 },
        hand: { paper: 3 },
        cards: { ...cards, road_building: 1, smith: 1 },
      },
    ],
    tiles: {
      "0,0": { terrain: "fields", number: 3 },
      "0,-1": { terrain: "mountains", number: 4 },
      "1,-1": { terrain: "hills", number: 12 },
      ...Object.fromEntries(["0,-2", "0,1", "-1,1"].map((hex) => [hex, { terrain: "pasture", number: 6 }])),
    },
    deck: { printer: 1 },
    event: "science",
  });

  await test.step("the automatic roll waits", async () => {
    await expect(promptOf(ann)).toContainText("you roll by hand");
    await page.clock.runFor(10_000);
  });

  await test.step("a card says what it does, and why it can't be played yet", async () => {
    await click(ann, "Mining");
    await expect(formOf(ann)).toContainText("Take 2 ore for each mountains hex");
    await ann.expectToast(/roll/i, () => ann.button("Play Mining").click({ force: true }));
  });

  await test.step("the Alchemist's red die draws the Printer", async () => {
    await click(ann, ...begin("Alchemist"), "Red 1", "Yellow 2");
    await expectAccessible(page);
    await move(ann, "Make it 3");
    expect(ann.view.turn.dice).toEqual({ first: 1, second: 2 });
    expect(ann.view.players[0]?.played).toEqual({ printer: 1 });
    await expect(page.getByRole("img", { name: "Printer" })).toBeVisible();
  });

  await test.step("Irrigation, Mining, Medicine and the Engineer", async () => {
    await play(ann, "Irrigation");
    await play(ann, "Mining");
    expect(ann.hand).toEqual({ grain: 5, ore: 2, paper: 3 });
    await play(ann, "Medicine", BOTTOM, "Build the city here");
    expect(ann.view.players[0]?.cities).toContain(BOTTOM);
    await play(ann, "Engineer", TOP, "Build the wall here");
    expect(realmOf(ann).holdings[0]?.walls).toEqual([TOP]);
  });

  await test.step("one Crane buys a first level, and one a metropolis", async () => {
    await play(ann, "Crane", /Trade level 1/);
    await click(ann, ...begin("Crane"));
    await ann.expectToast("Tap the lit city", () => ann.button(/Science level 4/).click({ force: true }));
    await move(ann, BOTTOM, /Science level 4/);
    expect(realmOf(ann).holdings[0]?.tracks.map(({ level }) => level)).toEqual([4, 1, 0]);
    expect(realmOf(ann).decks[0]?.metropolis).toEqual({ seat: 0, corner: BOTTOM });
  });

  await test.step("the Inventor, whose first pick can be taken back", async () => {
    await click(ann, ...begin("Inventor"), "0,-1");
    await expect(spotAt(ann, "1,-1")).toBeHidden();
    await click(ann, "Start over", "0,0", "0,-1");
    await expect(formOf(ann)).toContainText(/numbers of 3 grain and 4 ore/);
    await move(ann, "Swap numbers");
    expect([hexOf(ann, "0,0")?.number, hexOf(ann, "0,-1")?.number]).toEqual([4, 3]);
  });

  await test.step("the Smith, by keyboard", async () => {
    await press(ann.button("Smith"));
    await press(ann.button("Play Smith"));
    await expect(promptOf(ann)).toHaveText("Smith: tap one or two knights to promote");
    await page.keyboard.press("i");
    for (const [corner, key] of [
      [UPPER_RIGHT, "ArrowUp"],
      [LOWER_RIGHT, "ArrowDown"],
    ] as const) {
      await reach(spotAt(ann, corner), key);
      await page.keyboard.press("Enter");
    }
    await press(ann.button("Promote both"));
    await expect.poll(() => knightsOf(ann, 0)?.map(({ strength }) => strength)).toEqual([2, 2]);
  });

  await test.step("Road Building", async () => {
    await play(ann, "Road Building");
    for (const edge of [THIRD, LAST]) await ann.play({ type: "build_road", edge });
    expect(cardsOf(ann)).toEqual({});
  });
});

test("the trade cards, on a phone", async ({ person, server }) => {
  const [ann, bob] = [await person("Ann", PHONE), await person("Bob")];
  const stage = await startRealm(server, [ann, bob]);
  const cards = { commercial_harbor: 2, master_merchant: 1, merchant: 1, merchant_fleet: 1 };
  await stage({
    players: [
      { settlements: [TOP], hand: { wool: 2 }, cards: { ...cards, resource_monopoly: 1, trade_monopoly: 1 } },
      { cities: [SOUTH], hand: { ore: 3, brick: 1, cloth: 2, coin: 1 } },
    ],
    rolled: true,
  });

  await test.step("the monopolies, the Merchant and the fleet", async () => {
    await play(ann, "Resource Monopoly", "Pick ore", "Take ore");
    await click(ann, "Merchant", "Read Trade Monopoly");
    await expect(formOf(ann)).toContainText("Name a commodity");
    await move(ann, "Play Trade Monopoly", "Pick cloth", "Take cloth");
    expect(ann.hand).toEqual({ wool: 2, ore: 2, cloth: 1 });
    await play(ann, "Merchant", "0,0", "Put the merchant here");
    expect(realmOf(ann).merchant).toEqual({ seat: 0, hex: "0,0" });
    await click(ann, ...begin("Merchant Fleet"), "Pick coin");
    await expectTidyAtEverySize(ann.page);
    await move(ann, "Trade coin at 2:1");
    expect(realmOf(ann).fleets).toEqual(["coin"]);
  });

  await test.step("the Commercial Harbour is answered with a commodity", async () => {
    await play(ann, "Commercial Harbour");
    await ann.expectToast("Pick a card first.", () => litTileOf(ann, 1).click({ force: true }));
    await move(ann, "Pick wool", 1);
    await expect(promptOf(ann)).toContainText("Bob is answering the Commercial Harbour");
    await move(bob, "Pick coin", "Give coin");
    expect(bob.hand).toEqual({ ore: 1, brick: 1, cloth: 1, wool: 1 });
  });

  await test.step("the Master Merchant shows the hand, if its owner has more points", async () => {
    await click(ann, "Master Merchant");
    await ann.expectToast("more points", () => ann.button("Play Master Merchant").click({ force: true }));
    await stage({
      players: [
        { settlements: [TOP], hand: { wool: 1 }, cards: { master_merchant: 1, commercial_harbor: 1 } },
        { cities: [SOUTH], hand: { ore: 3, cloth: 1 } },
      ],
      rolled: true,
    });
    await play(ann, "Master Merchant", 1);
    await expect(ann.button("Add ore")).toHaveAccessibleDescription("Bob has 3");
    await expect(promptOf(bob)).toContainText("Ann sees the hand of Bob");
    await pick(formOf(ann), { ore: 1, cloth: 1 });
    await expectAccessible(ann.page);
    await move(ann, "Take cards (2 of 2)");
    expect(ann.hand).toEqual({ wool: 1, ore: 1, cloth: 1 });
  });

  await test.step("a player without a commodity hands the offer back", async () => {
    await play(ann, "Commercial Harbour");
    await move(ann, "Pick wool", "Offer to Bob");
    await move(bob, "Hand it back");
    expect(bob.hand).toEqual({ ore: 2 });
  });
});

test("the politics cards", async ({ person, server }) => {
  const [ann, bob] = [await person("Ann"), await person("Bob", PHONE)];
  const stage = await startRealm(server, [ann, bob]);
  const cards = { bishop: 1, deserter: 2, diplomat: 2, intrigue: 1, saboteur: 1, spy: 2, wedding: 1 };
  await stage({
    players: [
      { settlements: [TOP], roads: [FIRST, SECOND], levels: { politics: 1 }, cards },
      {
        cities: [BOTTOM],
        roads: [THIRD, FOURTH, "0,1,W"],
        knights: [{ corner: LOWER_RIGHT, strength: 2 }, { corner: LOWER_LEFT }],
        hand: { ore: 7 },
        defender_points: 1,
        cards: { warlord: 1, crane: 1 },
      },
    ],
    robber: "2,0",
    deck: { constitution: 1 },
    roll: [1, 1],
    event: "politics",
    tiles: Object.fromEntries(
      ["0,0", "0,-1", "1,-1", "0,1", "-1,1"].map((hex) => [hex, { terrain: "forest", number: 5 }]),
    ),
  });

  await test.step("the Constitution is drawn, and shown to all", async () => {
    await ann.play({ type: "roll" });
    await expect(bob.page.getByRole("img", { name: "Constitution", includeHidden: true })).toBeAttached();
  });

  await test.step("the Bishop, the Wedding and the Saboteur", async () => {
    await play(ann, "Bishop", "0,1", "Move the robber here");
    expect(ann.hand).toEqual({ ore: 1 });
    await play(ann, "Wedding");
    await expect(promptOf(bob)).toContainText("Wedding: pick two cards for Ann");
    await move(bob, "Add ore", "Add ore", "Give cards (2 of 2)");
    await play(ann, "Saboteur");
    await expect(promptOf(bob)).toHaveText("Saboteur! Discard half of your cards");
    await bob.play({ type: "discard", cards: { ore: 2 } });
    expect([ann.hand, bob.hand]).toEqual([{ ore: 3 }, { ore: 2 }]);
  });

  await test.step("Intrigue, and the Deserter", async () => {
    await play(ann, "Intrigue", LOWER_RIGHT, "Drive this knight away");
    expect(knightsOf(ann, 1)?.map(({ corner }) => corner)).not.toContain(LOWER_RIGHT);
    await play(ann, "Deserter", 1);
    await expect(promptOf(bob)).toHaveText("Deserter! Tap the knight that you give up");
    await move(bob, LOWER_LEFT, "Give up this knight");
    await move(ann, UPPER_RIGHT, "Place the knight here");
    expect(knightsOf(ann, 0)).toEqual([{ corner: UPPER_RIGHT, strength: 1, active: false }]);
  });

  await test.step("the Spy takes the Warlord, who is played at once", async () => {
    await play(ann, "Spy", "Bob science card, politics card");
    await click(ann, "Pick Warlord");
    await expect(formOf(ann)).toContainText("Activate all of your knights");
    await expectAccessible(ann.page);
    await move(ann, "Take Warlord");
    await play(ann, "Warlord");
    expect(knightsOf(ann, 0)).toEqual([{ corner: UPPER_RIGHT, strength: 1, active: true }]);
  });

  await test.step("the Spy's card and the Deserter's knight can be declined", async () => {
    await click(ann, ...begin("Spy"));
    await expect(litTileOf(ann, 1)).toBeVisible();
    await expect(litTileOf(ann, 0)).toHaveCount(0);
    await move(ann, 1);
    await move(ann, "Take none");
    await play(ann, "Deserter", "Bob knight of strength 2");
    await move(ann, "No knight", "Place no knight");
    expect([cardsOf(ann), knightsOf(ann, 0)?.length, knightsOf(ann, 1)]).toEqual([{ diplomat: 2 }, 1, []]);
  });

  await test.step("the Diplomat removes Bob's road, and moves Ann's own", async () => {
    await play(ann, "Diplomat", FOURTH, "Remove it");
    expect(ann.view.players[1]?.roads).not.toContain(FOURTH);
    await play(ann, "Diplomat", SECOND, LAST, "Move it");
    expect([...(ann.view.players[0]?.roads ?? [])].sort()).toEqual([FIRST, LAST]);
  });
});

test("defenders pick a deck, a fifth card is discarded, and the Diplomat moves a ship", async ({ person, server }) => {
  const [ann, bob] = [await person("Ann"), await person("Bob", PHONE)];
  const stage = await startRealm(server, [ann, bob], { options: { map: "fog" } });
  const [home, east, west] = ["0,-2,N", "0,-2,NE", "0,-2,NW"];
  const guard = (corner: string) => [{ corner, active: true }];
  await stage({
    players: [
      { settlements: [home], knights: guard("0,-2,S"), cards: { diplomat: 1, merchant: 3 } },
      { settlements: ["-2,3,S"], knights: guard("-2,3,N"), cards: { smith: 2, spy: 2 } },
    ],
    parts: { seas: { ships: [[east], []] } },
    deck: { crane: 1, wedding: 1 },
    barbarians: 6,
    roll: [1, 1],
    event: "barbarians",
  });
  await ann.play({ type: "roll" });
  await ann.expectToast("That deck is empty.", () => ann.button("Draw from Trade").click({ force: true }));
  await move(ann, "Draw from Science");
  await move(bob, "Draw from Politics");

  await expect(promptOf(bob)).toHaveText("Too many progress cards: discard one");
  await click(bob, "Pick Spy × 2");
  await expectTidyAtEverySize(bob.page);
  await move(bob, "Discard Spy");
  expect(cardsOf(bob)).toEqual({ smith: 2, spy: 1, wedding: 1 });

  await expect(ann.button("Discard a card")).toBeVisible();
  await expect(promptOf(ann)).toHaveText("Play or discard a progress card to end your turn");
  await expect(formOf(ann)).toHaveCount(0);
  await click(ann, ...begin("Diplomat"), east, west);
  await expect(formOf(ann)).toContainText("Remove Ann’s ship");
  await move(ann, "Move it");
  await expect(ann.page.locator(`[data-ship="${west}"]`)).toBeVisible();
  await expect(ann.page.locator(`[data-ship="${east}"]`)).toBeHidden();
  await expect(ann.button("End turn")).toBeVisible();
});
