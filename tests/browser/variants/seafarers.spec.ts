import type { Page } from "@playwright/test";
import { expectAccessible } from "../support/axe";
import { pick } from "../support/clicks";
import { expect, PHONE, test } from "../support/fixtures";
import { press, reach } from "../support/keys";
import { expectTidyAtEverySize } from "../support/layout";
import type { Player } from "../support/player";
import type { Server } from "../support/server";
import { crash, type Scene, SLOW_BOTS, stageFor } from "../support/stage";
import { until } from "../support/until";

test.use({ serve: SLOW_BOTS });

// On the map `fog`, Ann's settlement has a coast to either side. Her ships lead east along one, and then south to the fog.
const HOME = "0,-2,N";
const [WEST, EAST, FURTHER_EAST, TO_THE_FOG] = ["0,-2,NW", "0,-2,NE", "1,-2,NW", "1,-2,W"];
const FOG = "0,-1";
/** The bot's ship lies beside this hex. */
const BAY = "-3,3";
const RIVAL = { settlements: ["-2,3,S"], hand: { ore: 1 } };
const SHIP = { lumber: 1, wool: 1 };

const shipsOf = (mine: string[]) => ({ seas: { ships: [mine, ["-3,4,NW"]] } });
const shipAt = (page: Page, edge: string) => page.locator(`[data-ship="${edge}"]:not(.ghost *)`);
const spotAt = (page: Page, place: string) => page.locator(`[data-place="${place}"]`);
const promptOf = (page: Page) => page.getByRole("status", { name: "What happens now" });

/** Taps the middle of a ship, which is no button. */
async function tapShip(page: Page, edge: string) {
  const box = await shipAt(page, edge).locator(".piece").boundingBox();
  if (!box) throw new Error(`No ship is drawn at ${edge}.`);
  await page.mouse.click(box.x + box.width / 2, box.y + box.height / 2);
}

/** Starts a game against a bot, and returns a function that stages Ann's hand and ships after her roll. */
async function setSail(ann: Player, server: Server) {
  await ann.startWith([], { game: "Seafarers", seats: 2, options: { map: "fog", dice: "deck" } });
  const stage = stageFor(server, ann);
  return (ships: string[], mine: Scene["players"][number] = {}, more: Partial<Scene> = {}) =>
    stage({ players: [{ settlements: [HOME], ...mine }, RIVAL], parts: shipsOf(ships), rolled: true, ...more });
}

/** Whichever hex is drawn, it is a gold field with a 5. */
function goldenFog({ view }: Player) {
  const banks = view.board.fog?.terrains ?? [];
  return { fog: { terrains: banks.map(() => "gold" as const), numbers: banks.map(() => 5) } };
}

test("ships are built and moved, fog lifts, gold is picked, the pirate robs, and a new island wins", async ({
  person,
  server,
}) => {
  const ann = await person("Ann");
  const { page } = ann;
  const log = page.getByRole("log");
  const stage = await setSail(ann, server);

  await test.step("in the set-up a coast asks whether it takes a road or a ship", async () => {
    await ann.play({ type: "build_settlement", corner: HOME });
    await spotAt(page, EAST).click();
    await expect(promptOf(page)).toContainText(/^(Road or Ship|Ship or Road)\?/);
    await expect(ann.button("Build road")).toBeVisible();
    await expectAccessible(page);
    await ann.button("Build ship").click();
    await expect(shipAt(page, EAST)).toBeVisible();
    await expect(log).toContainText("Ann built a ship along the coast of");
    await expect(ann.button("Ship")).toHaveAccessibleDescription("1 lumber, 1 wool; 14 left");
  });

  await test.step("a ship can be taken back, until it lifts the fog", async () => {
    await stage([EAST], { hand: { lumber: 2, wool: 2 } }, { board: goldenFog(ann) });
    const chart = page.getByRole("region", { name: "Sea chart" });
    await expect(chart).toContainText("14 hexes still in the fog");
    await ann.play({ type: "build_ship", edge: WEST });
    await expect(ann.button("Undo")).toBeVisible();

    await expect(page.locator(`[data-fog="${FOG}"]`)).toBeVisible();
    await spotAt(page, TO_THE_FOG).click();
    await expect(page.locator(".bubble")).toContainText("This lifts the fog, and can’t be undone.");
    await ann.button("Build ship").click();
    await expect(page.locator(`[data-fog="${FOG}"]`)).toBeHidden();
    await expect(log).toContainText(/Ann found\s+a gold field \(5\) in the fog/);
    await expect(page.getByRole("img", { name: /^Hex: 5 gold/ })).toBeAttached();
    await expect(chart.getByRole("img", { name: "gold field: 13" })).toBeVisible();
    await ann.play({ type: "pick_gold", cards: { brick: 1 } });
    await expect(log).toContainText("for gold");
    expect(ann.hand).toEqual({ brick: 1 });
  });

  await test.step("a ship is moved: the ship, then its place, then the confirmation", async () => {
    await stage([EAST, FURTHER_EAST]);
    await ann.expectToast("Only the ship at the open end of a line can move.", () => tapShip(page, EAST));
    await tapShip(page, FURTHER_EAST);
    await expect(promptOf(page)).toHaveText("Tap the lit edge that it sails to");
    await ann.button("Never mind").click();
    await expect(page.locator(".spot")).toHaveCount(0);

    await ann.play({ type: "move_ship", from: FURTHER_EAST, to: WEST });
    await expect(shipAt(page, WEST)).toBeVisible();
    await expect(shipAt(page, FURTHER_EAST)).toHaveCount(0);
    await ann.expectToast("You have already moved a ship this turn.", () => tapShip(page, EAST));
    await ann.button("Undo").click();
    await expect(shipAt(page, FURTHER_EAST)).toBeVisible();
  });

  await test.step("a move that is called off does not turn into a ship to pay for", async () => {
    await stage([EAST, FURTHER_EAST], { hand: SHIP });
    await tapShip(page, FURTHER_EAST);
    await spotAt(page, WEST).click();
    await expect(page.locator(".bubble")).toBeVisible();
    await ann.button("Never mind").click();
    await expect(spotAt(page, WEST)).toBeVisible();
    await expect(page.locator(".bubble")).toHaveCount(0);

    await tapShip(page, FURTHER_EAST);
    await expect(promptOf(page)).toHaveText("Tap the lit edge that it sails to");
    const { x = 0, y = 0, width = 0, height = 0 } = (await page.locator(`[data-hex="${BAY}"]`).boundingBox()) ?? {};
    await page.mouse.click(x + width / 2, y + height / 2);
    await expect(ann.button("Never mind")).toHaveCount(0);
  });

  await test.step("Escape closes the bubble, and then puts the ship down", async () => {
    await tapShip(page, FURTHER_EAST);
    await spotAt(page, WEST).click();
    await expect(page.locator(".bubble")).toBeVisible();
    await page.keyboard.press("Escape");
    await expect(page.locator(".bubble")).toHaveCount(0);
    await expect(page.locator(".picked-ship")).toBeVisible();
    await page.keyboard.press("Escape");
    await expect(page.locator(".picked-ship")).toHaveCount(0);
  });

  await test.step("a 7 lights both land and sea, and the pirate robs a ship's owner", async () => {
    await stage([EAST], {}, { rolled: false, roll: 7 });
    await expect(page.getByText("The robber is not on the board yet")).toBeVisible();
    await ann.expectToast(/roll/i, () => tapShip(page, EAST));
    await ann.play({ type: "roll" });
    await expect(spotAt(page, "0,-3")).toHaveAccessibleName(/^Robber: /);
    await expect(spotAt(page, BAY)).toHaveAccessibleName(/^Pirate: the sea [a-z-]+ of \d+ /);
    const names = await page.locator(".spot").evaluateAll((spots) => spots.map((spot) => spot.ariaLabel));
    expect([...new Set(names)]).toEqual(names);
    await ann.play({ type: "move_pirate", hex: BAY, victim: 1 });
    await expect(log).toContainText(/Ann moved the\s+pirate to the sea/);
    await expect(log).toContainText(/Ann stole\s+ore/);
  });

  await test.step("a settlement on a new island raises a flag, and its bonus wins the game", async () => {
    const hand = { lumber: 1, brick: 1, wool: 1, grain: 1 };
    // The map with fog has no bonus, so this scene needs another game.
    await ann.startWith([], { game: "Seafarers", seats: 2, options: { map: "new_shores" } });
    await stageFor(
      server,
      ann,
    )({
      players: [{ settlements: ["0,0,N"], hand }, { settlements: ["-1,1,N"] }],
      parts: { seas: { ships: [["3,-4,NE"], []] } },
      board: { points: 4 },
      rolled: true,
    });
    await ann.play({ type: "build_settlement", corner: "3,-4,N" });
    const ending = page.getByRole("dialog", { name: "You win!" });
    await expect(ending.locator(".standing").first().getByTitle("New islands")).toHaveText("New islands 2");
    await expect(ending.getByTitle("Gold")).toHaveCount(0);
    await expect(page.locator('[data-flag="3,-4,N"]')).toBeAttached();
    await expectAccessible(page);
  });
});

test("a gold pick is limited by the bank, outlasts a restart, and is taken once", async ({ person, server }) => {
  const ann = await person("Ann", PHONE);
  const { page } = ann;
  const form = page.getByRole("dialog", { name: "Gold" });
  const stage = await setSail(ann, server);
  const tiles = { "0,-3": { terrain: "gold", number: 5 }, "1,-3": { number: 9 } } as const;
  const players = [{ cities: [HOME] }, { ...RIVAL, hand: { ore: 18 } }];
  const quiet = Object.fromEntries(["-2,3", "-2,4", "-3,4"].map((hex) => [hex, { number: 9 }]));
  await stage([EAST], {}, { players, tiles: { ...quiet, ...tiles }, rolled: false, roll: 5 });
  await ann.play({ type: "roll" });

  await expect(promptOf(page)).toHaveText("Gold! Pick 2 resources");
  await pick(form, { ore: 1 });
  await ann.expectToast("The bank has no more ore.", () => ann.button("Add ore").tap({ force: true }));
  await crash(server, [ann]);
  await expect(ann.button("Take (1 of 2)")).toBeDisabled();
  await expectTidyAtEverySize(page);
  await expectAccessible(page);

  await pick(form, { wool: 1 });
  const { sent } = ann.wire;
  await ann.button("Take (2 of 2)").dblclick();
  await expect(form).toBeHidden();
  await ann.atTable();
  expect([ann.hand, ann.wire.sent, ann.may("end_turn")]).toEqual([{ ore: 1, wool: 1 }, sent + 1, true]);
});

test("the keyboard alone builds a ship, hears why one is stuck, and moves another", async ({ person, server }) => {
  const ann = await person("Ann");
  const { page } = ann;
  const stage = await setSail(ann, server);
  await stage([EAST, FURTHER_EAST], { hand: SHIP });

  await page.keyboard.press("f");
  await reach(spotAt(page, WEST), "ArrowRight");
  await page.keyboard.press("Enter");
  await press(ann.button("Build ship"));
  await expect(shipAt(page, WEST)).toBeVisible();

  await page.keyboard.press("v");
  await expect(spotAt(page, FURTHER_EAST)).toBeFocused();
  await expectAccessible(page);
  await reach(spotAt(page, WEST), "ArrowRight");
  await expect(spotAt(page, WEST)).toHaveAccessibleDescription(/^This ship was built this turn/);
  await ann.expectToast(/^This ship was built this turn/, () => page.keyboard.press("Enter"));

  await reach(spotAt(page, FURTHER_EAST), "ArrowRight");
  await page.keyboard.press("Enter");
  await expect(page.locator(".spot:focus")).toHaveAccessibleName(/^Move ship: edge of /);
  await reach(spotAt(page, "0,-2,W"), "ArrowRight");
  await page.keyboard.press("Enter");
  await press(ann.button("Sail here"));
  await expect(page.locator(".announcer")).toContainText("Ann moved a ship");
  await expect(page.getByRole("img", { name: /^Hex: the sea .*Ann’s ship/ }).first()).toBeAttached();
});

test("on a phone the view goes to a ship's places, and Road Building asks road or ship in German", async ({
  person,
  server,
}) => {
  const ann = await person("Ann", { ...PHONE, viewport: { width: 390, height: 664 } });
  const { page } = ann;
  const hexWidth = async () => Math.round((await page.locator('[data-hex="0,0"]').boundingBox())?.width ?? 0);
  const stage = await setSail(ann, server);
  await stage([EAST, FURTHER_EAST], { cards: { road_building: 1 } });
  const whole = await hexWidth();
  expect(whole).toBeLessThan(44);
  await tapShip(page, FURTHER_EAST);
  await expect.poll(hexWidth).toBe(60);
  await ann.button("Show the whole island").tap();
  await expect.poll(hexWidth).toBe(whole);
  await ann.button("Never mind").tap();

  await ann.play({ type: "play_road_building" });
  await ann.pickFromMenu("Settings");
  await page.getByLabel("Language").selectOption("Deutsch");
  await expect(page.getByText("Lege 2 Straßen oder Schiffe umsonst")).toBeVisible();
  await expectTidyAtEverySize(page);
  await spotAt(page, WEST).tap();
  await expect(ann.button("Schiff bauen")).toBeVisible();
  await ann.button("Straße bauen").tap();
  await until(() => ann.view.players[0]?.roads.includes(WEST) === true, "the road is built");
});
