import type { Page } from "@playwright/test";
import { expectAccessible } from "../support/axe";
import { type RealmScene, startRealm } from "../support/citiesKnights";
import { pick } from "../support/clicks";
import { fastForward } from "../support/fastForward";
import { expect, PHONE, test } from "../support/fixtures";
import { press, reach } from "../support/keys";
import { expectTidyAtEverySize } from "../support/layout";
import type { Player } from "../support/player";
import { SLOW_BOTS } from "../support/stage";
import { build, hoard, nextDue, playUntil } from "../support/strategy";

test.use({ serve: SLOW_BOTS });

// Ann's road runs round the east of the middle hex, from one of her cities to the other. Bob's joins it at the crossing.
const [NORTH, NEAR, CROSSING, SOUTH] = ["0,0,N", "1,-1,S", "0,1,N", "0,0,S"];
const [BOBS_CITY, BOBS_FORK] = ["1,1,N", "1,0,S"];
const ANN = { cities: [NORTH, SOUTH], roads: ["0,0,NE", "1,0,W", "0,1,NW"] };
const BOB = { cities: [BOBS_CITY], roads: ["0,1,NE", "1,1,NW", "1,1,W"] };
const EVERY_GOOD = { lumber: 2, brick: 2, wool: 2, grain: 2, ore: 3, paper: 3, cloth: 2, coin: 1 };

const promptOf = (page: Page) => page.getByRole("status", { name: "What happens now" });
const spotAt = (page: Page, place: string) => page.locator(`[data-place="${place}"]`);
const pieceAt = (page: Page, kind: string, corner: string) => page.locator(`[data-${kind}="${corner}"]:not(.ghost *)`);
const hexWith = (page: Page, piece: string) => page.getByRole("img", { name: piece }).first();
const barbariansOf = (page: Page) => page.getByRole("region", { name: "Barbarians" });

/** Taps the middle of a knight, which is no button. */
async function tapKnight(page: Page, corner: string) {
  const box = await pieceAt(page, "knight", corner).boundingBox();
  if (!box) throw new Error(`No knight is drawn at ${corner}.`);
  await page.mouse.click(box.x + box.width / 2, box.y + box.height / 2);
}

function withKnightClicks(player: Player): Player {
  const { page } = player;
  player.clicks.move_knight = async (_, move) => {
    await tapKnight(page, move.from);
    await player.button("Move").click();
    await spotAt(page, move.to).click();
    await page.locator(`[data-choice='${JSON.stringify(move)}']`).click();
  };
  player.clicks.use_aqueduct = (_, { resource }) =>
    player.button(resource ? `Get ${resource}` : "Take nothing").click();
  return player;
}

test("a knight is built, activated and promoted, says what it can't do, displaces and chases", async ({
  person,
  server,
}) => {
  const [ann, bob] = [withKnightClicks(await person("Ann")), await person("Bob", PHONE)];
  const { page } = ann;
  const stage = await startRealm(server, [ann, bob]);

  await test.step("a new knight is activated and promoted, and each can be taken back", async () => {
    await stage({ players: [{ ...ANN, hand: { wool: 2, ore: 2, grain: 1 } }, BOB], rolled: true });
    await expect(ann.button("Buy card")).toHaveCount(0);
    await ann.play({ type: "build_knight", corner: NEAR });
    await expect(hexWith(page, "Ann’s basic knight (inactive)")).toBeAttached();
    await expect(ann.button("Knight")).toHaveAccessibleDescription("1 wool, 1 ore; 1 left");
    await tapKnight(page, NEAR);
    await expect(ann.button("Move It must be active first.")).toBeDisabled();
    await expectAccessible(page);
    await ann.button("Cancel").click();

    await ann.play({ type: "activate_knight", corner: NEAR });
    await ann.play({ type: "promote_knight", corner: NEAR });
    await expect(hexWith(bob.page, "Ann’s strong knight (active, not ready yet)")).toBeAttached();
    await expect(barbariansOf(page).getByRole("img", { name: "strength is 3, against a defence of 2" })).toBeVisible();
    await bob.expectToast("Ann’s strong knight (active, not ready yet)", () => tapKnight(bob.page, NEAR));
    await tapKnight(page, NEAR);
    await expect(ann.button("Move It was activated this turn.")).toBeDisabled();
    await ann.button("Undo").click();
    await expect(hexWith(page, "Ann’s basic knight (active, not ready yet)")).toBeAttached();
  });

  const knights = [{ corner: NEAR, strength: 2, active: true }];
  const facing: RealmScene = {
    players: [
      { ...ANN, knights },
      { ...BOB, knights: [{ corner: CROSSING }], hand: { coin: 1 } },
    ],
    robber: "0,0",
    rolled: true,
  };

  await test.step("a weaker knight is displaced, and its owner picks where it goes", async () => {
    await stage(facing);
    await ann.play({ type: "move_knight", from: NEAR, to: CROSSING });
    await expect(promptOf(page)).toHaveText("Bob must move a displaced knight");
    await expect(promptOf(bob.page)).toHaveText("Your knight is displaced: tap where it goes");
    await bob.play({ type: "retreat_knight", corner: BOBS_FORK });
    await expect(pieceAt(page, "knight", BOBS_FORK)).toBeVisible();
    await expect(pieceAt(page, "knight", NEAR)).toHaveCount(0);
  });

  await test.step("the keyboard alone opens a knight's menu, and chases the robber", async () => {
    await stage(facing);
    await page.keyboard.press("i");
    await reach(spotAt(page, NEAR), "ArrowRight");
    await expect(spotAt(page, NEAR)).toHaveAccessibleDescription(/^Ann’s strong knight \(active and ready\)/);
    await page.keyboard.press("Enter");
    await expect(ann.button("Promote to mighty That needs Politics 3.")).toBeDisabled();
    await press(ann.button("Chase the robber"));
    await expect(promptOf(page)).toHaveText("Tap the lit hex that you chase him to");
    await ann.play({ type: "move_robber", hex: "1,1", victim: 1 });
    await expect(ann.button("1 coin")).toBeVisible();
  });
});

test("commodities buy levels and a metropolis, are traded and discarded, and a wall is built", async ({
  person,
  server,
}) => {
  const ann = withKnightClicks(await person("Ann"));
  const { page } = ann;
  const stage = await startRealm(server, [ann]);
  const tracks = page.getByRole("region", { name: "City improvements" });

  await test.step("two levels: the first brings an ability, and the second asks for a city", async () => {
    const hand = { paper: 7, brick: 2, coin: 4 };
    await stage({
      players: [
        { ...ANN, hand, levels: { science: 2 } },
        { ...BOB, levels: { trade: 1 } },
      ],
      rolled: true,
    });
    await expect(page.getByRole("img", { name: "Science 0, Trade 1, Politics 0" })).toBeVisible();
    await expect(tracks).toContainText("At 3: no empty rolls");
    await ann.expectToast("That level costs 1 cloth.", () => ann.button("Trade 1 for 1 cloth").click({ force: true }));
    await ann.play({ type: "improve", track: "science" });
    await expect(tracks).toContainText("✓ no empty rolls");
    await expect(tracks.getByRole("img", { name: "Draws a card on a red 1 to 4" })).toBeVisible();

    await page.mouse.move(0, 0);
    await ann.button("Science 4 for 4 paper").click();
    await spotAt(page, SOUTH).click();
    await ann.button(/^Science 4: metropolis here/).click();
    await expect(pieceAt(page, "metropolis", SOUTH)).toBeVisible();
    await expect(tracks.getByRole("img", { name: "Ann’s metropolis of Science" })).toBeVisible();
  });

  await test.step("a wall is built, and the bank takes a commodity", async () => {
    await ann.play({ type: "build_wall", corner: NORTH });
    await expect(pieceAt(page, "wall", NORTH)).toBeVisible();
    await expect(ann.button("Wall")).toHaveAccessibleDescription("2 brick; 2 left");
    await ann.play({ type: "trade_bank", give: { coin: 4 }, get: { cloth: 1 } });
    await expect(ann.button("1 cloth")).toBeVisible();
  });

  await test.step("the aqueduct offers resources only", async () => {
    await stage({ players: [{ ...ANN, levels: { science: 3 } }, BOB], roll: [6, 6], event: "politics" });
    await ann.play({ type: "roll" });
    await expect(
      page.getByRole("figure", { name: "Last roll" }).getByRole("img", { name: "Event die: Politics" }),
    ).toBeVisible();
    await expect(page.getByRole("dialog", { name: "Aqueduct" }).getByRole("button", { name: /^Get / })).toHaveCount(5);
    await ann.play({ type: "use_aqueduct", resource: "ore" });
    await expect(ann.button("1 ore")).toBeVisible();
  });

  await test.step("a discard of eight kinds fits every screen", async () => {
    await stage({ players: [{ ...ANN, hand: EVERY_GOOD }, BOB], roll: 7, event: "politics" });
    await ann.play({ type: "roll" });
    await pick(page.getByRole("dialog"), { lumber: 2, brick: 2, paper: 3, coin: 1 });
    await expectTidyAtEverySize(page);
    await ann.button("Discard (8 of 8)").click();
    await expect(ann.button("0 paper")).toBeVisible();
  });
});

test("the barbarians' attack is foretold, and pillages the city that its owner picks", async ({ person, server }) => {
  const [ann, bob] = [await person("Ann", PHONE), await person("Bob")];
  const stage = await startRealm(server, [ann, bob]);
  const attack = { barbarians: 6, haveLanded: false, roll: [6, 6], event: "barbarians" } as const;
  const guarded = (strength: number) => ({ ...BOB, knights: [{ corner: BOBS_FORK, strength, active: true }] });

  await stage({ ...attack, players: [ANN, guarded(3)] });
  await expect(barbariansOf(bob.page)).toContainText("You would gain a point");

  await stage({ ...attack, players: [{ ...ANN, walls: [SOUTH] }, guarded(1)] });
  await expect(barbariansOf(ann.page).getByRole("img", { name: "The barbarians are 1 step away" })).toBeVisible();
  await expect(barbariansOf(ann.page)).toContainText("You would lose a city");
  await expect(barbariansOf(bob.page)).toContainText("Ann would lose a city");
  await ann.play({ type: "roll" });
  await expect(promptOf(bob.page)).toHaveText("Ann must give up a city");
  await spotAt(ann.page, SOUTH).tap();
  await expect(ann.page.locator(".bubble")).toContainText("Its wall is lost too.");
  await ann.button("Give up this city").tap();
  await expect(pieceAt(bob.page, "wall", SOUTH)).toHaveCount(0);
  await expect(hexWith(bob.page, "Bob’s basic knight (inactive)")).toBeAttached();
  await expect(barbariansOf(bob.page).getByRole("img", { name: "The barbarians are 7 steps away" })).toBeVisible();
});

test("on a sea map a knight rides out on the ships, and the table fits every screen", async ({ person, server }) => {
  const ann = withKnightClicks(await person("Ann"));
  const { page } = ann;
  const stage = await startRealm(server, [ann], { options: { map: "fog" } });
  const [home, shore, openSea] = ["0,-2,N", "0,-3,S", "-1,-1,N"];
  await stage({
    players: [
      { cities: [home], knights: [{ corner: shore, active: true }], hand: EVERY_GOOD, cards: { spy: 1, crane: 1 } },
      { cities: ["-2,3,S"] },
    ],
    parts: { seas: { ships: [["0,-2,NW", "0,-2,W"], []] } },
    rolled: true,
  });
  await expectTidyAtEverySize(page);
  await ann.play({ type: "move_knight", from: shore, to: openSea });
  await expect(pieceAt(page, "knight", openSea)).toBeVisible();
  await ann.play({ type: "build_ship", edge: "0,-2,NE" });
  await expectAccessible(page);

  await page.setViewportSize(PHONE.viewport);
  await ann.button("City improvements").click();
  await ann.button("Build wall 2 brick").click();
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await ann.play({ type: "build_wall", corner: home });
  await expect(pieceAt(page, "wall", home)).toBeVisible();
});

test("a full table fits every screen, with its forms and in German", async ({ person, server }) => {
  const ann = await person("Ann", { ...PHONE, viewport: { width: 390, height: 664 } });
  const { page } = ann;
  const stage = await startRealm(server, [ann], { seats: 4 });
  const cards = { spy: 1, crane: 1, merchant: 1, wedding: 1 };
  await stage({
    players: [{ ...ANN, hand: EVERY_GOOD, cards, levels: { science: 2, trade: 1 }, knights: [{ corner: NEAR }] }, BOB],
    barbarians: 5,
    rolled: true,
  });
  expect((await page.locator('[data-hex="0,0"]').boundingBox())?.width).toBeGreaterThanOrEqual(58);
  const places = await expectTidyAtEverySize(page);
  await expectAccessible(page);

  await ann.button("City improvements").tap();
  await expect(page.getByRole("dialog")).toContainText("At 3: Aqueduct");
  await expectAccessible(page);
  await ann.button("Close").tap();

  await ann.pickFromMenu("Settings");
  await page.getByLabel("Language").selectOption("Deutsch");
  await expect(page.getByRole("region", { name: "Barbaren" })).toContainText("Du verlörest eine Stadt");
  await expectTidyAtEverySize(page);
  for (const form of ["trade_bank", "improve"]) {
    await page.locator(`[data-move="${form}"]`).tap();
    expect(await expectTidyAtEverySize(page)).toEqual(places);
    await page.keyboard.press("Escape");
  }
});

/** Whether the player's next move might bring a fourth point. */
function mightWin(player: Player): boolean {
  const { points = 0, road_length = 0 } = player.view.players[player.wire.seat ?? 0] ?? {};
  const { type } = build(player);
  return type === "build_road" ? road_length >= 4 : points >= 3 && /^build_(city|settlement)$/.test(type);
}

test("a game goes from the set-up's city to its end screen", async ({ person, server }) => {
  const [ann, bob] = [await person("Ann"), await person("Bob", PHONE)];
  await startRealm(server, [ann, bob], { options: { points_to_win: 4 } });

  await playUntil([ann, bob], hoard, ({ view }) => view.step?.type === "place_city");
  await expect(promptOf(bob.page)).toHaveText("Place your city on a lit corner");
  await bob.play(hoard(bob));
  await expect(promptOf(bob.page)).toHaveText("Place a road beside your city");

  while (await nextDue([ann, bob])) {
    const due = await fastForward([ann, bob], build, mightWin);
    await due.play(build(due));
  }
  const winner = ann.view.outcome?.winners[0] === 0 ? ann : bob;
  await expect(winner.page.getByRole("dialog", { name: "You win!" })).toContainText("First to 4 points");
});

test("the end screen names each kind of point", async ({ person, server }) => {
  const ann = await person("Ann");
  const stage = await startRealm(server, [ann], { options: { points_to_win: 9 } });
  // The server can't replay a staged game for the end screen's talking points.
  ann.expectRefusals();
  const knights = [{ corner: NEAR, strength: 3, active: true }];
  await stage({
    players: [{ ...ANN, knights, played: { printer: 1 }, levels: { trade: 4 } }, BOB],
    metropolises: { trade: { seat: 0, corner: NORTH } },
    merchant: { seat: 0, hex: "0,0" },
    barbarians: 6,
    roll: [6, 6],
    event: "barbarians",
  });
  await ann.play({ type: "roll" });
  const parts = ann.page.getByRole("dialog", { name: "You win!" }).locator(".standing-parts").first();
  await expect(parts).toHaveText(/^Cities 4\s*Metropolises 2\s*Defender of Catan 1\s*Point cards 1\s*Merchant 1$/);
  await expectAccessible(ann.page);
});
