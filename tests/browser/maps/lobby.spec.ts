import { expectAccessible } from "../support/axe";
import { expect, PHONE, test } from "../support/fixtures";
import type { Player } from "../support/player";
import { until } from "../support/until";
import { addMaps, deleteMap, expectNoSideways, landMap, openMap, seaMap } from "./shelf";

const mapCalled = ({ page }: Player, name: string) => page.getByRole("radio", { name, exact: true });
const chooseGame = ({ page }: Player, id: string) => page.getByLabel("Game", { exact: true }).selectOption(id);
const roomHas = ({ wire }: Player, variant: string, map: string | undefined, points?: number) =>
  until(
    () =>
      wire.room?.variant === variant &&
      wire.room.own_map?.name === map &&
      (points === undefined || wire.room.preview?.points_to_win === points),
    `the room plays ${variant} on ${map} to ${points}`,
  );

test("my map stays through other games and seats while it suits, and brings its own target", async ({ person }) => {
  const ann = await person("Ann");
  const bob = await person("Bob", PHONE);
  const long = "W".repeat(32);
  await addMaps(ann, landMap(long, { points: 7 }), seaMap("Atoll"));
  await bob.follow(await ann.host({ seats: 3 }));
  await expect(mapCalled(ann, "Atoll")).toBeDisabled();
  await expect(mapCalled(ann, "Atoll")).toHaveAccessibleDescription(/Seafarers/);
  await expect(mapCalled(ann, long)).toHaveAccessibleDescription("2–4 players 7 points to win");
  await expectAccessible(ann.page);

  await mapCalled(ann, long).check();
  await roomHas(ann, "classic", long, 7);
  await expect(bob.page.locator(".map-chosen")).toHaveText(`${long}2–4 players 7 points to win`);
  await expect(mapCalled(ann, "Standard")).toHaveAccessibleDescription(/10 points to win/);
  await expectNoSideways(bob);
  await ann.choose({ seats: 4, points_to_win: 10 });
  await roomHas(ann, "classic", long, 10);

  await chooseGame(ann, "zombies");
  await roomHas(ann, "zombies", long);
  await chooseGame(ann, "classic");
  await roomHas(ann, "classic", long, 7);
  await ann.expectToast(/\. The map is now “Standard”\.$/, () => ann.button("Seats: more").click());
  await roomHas(ann, "classic", undefined, 10);
  await expect(ann.page.locator(".seat")).toHaveCount(5);

  await test.step("Cities & Knights goes to sea and back", async () => {
    const points = ann.page.locator("[data-setting=points_to_win]");
    await ann.choose({ seats: 3 });
    await chooseGame(ann, "cities_knights");
    await ann.choose({ layout: "balanced" });
    await mapCalled(ann, "Atoll").check();
    await roomHas(ann, "cities_knights", "Atoll", 11);
    await expect(points).toContainText("the map’s own (11)");
    await expect(ann.page.locator("[data-setting=layout]")).toHaveCount(0);
    await mapCalled(ann, long).check();
    await roomHas(ann, "cities_knights", long, 9);
    await expect(mapCalled(ann, long)).toHaveAccessibleDescription("2–4 players 9 points to win");
    await expect(points).toContainText("the map’s own (9)");
    await ann.choose({ points_to_win: 10 });
    await roomHas(ann, "cities_knights", long, 10);
    await expect(points).toContainText("the map’s own is 9");
    await expect(ann.page.locator("[data-setting=layout]")).toBeVisible();
  });
});

test("a lobby keeps a deleted map for its next host, and the next lobby opens without it", async ({ person }) => {
  const ann = await person("Ann");
  const bob = await person("Bob", PHONE);
  await addMaps(ann, landMap("Meadow"));
  await ann.host({ seats: 3 });
  await mapCalled(ann, "Meadow").check();
  await roomHas(ann, "classic", "Meadow");
  const link = await ann.openLobby();
  await expect(mapCalled(ann, "Meadow")).toBeChecked();
  await bob.follow(link);

  await ann.page.goto("./#/maps");
  await openMap(ann, "Meadow");
  await deleteMap(ann);
  await ann.page.goto(link);
  await expect(mapCalled(ann, "Meadow")).toBeChecked();
  await ann.button("Make Bob the host").click();
  await expect(mapCalled(bob, "Meadow")).toBeChecked();
  await bob.button("Seats: fewer").tap();
  await until(() => bob.wire.room?.seats.length === 2, "the table is smaller");
  await bob.start();
  await bob.pickFromMenu("Rules");
  await expect(bob.page.locator(".rules-row", { hasText: /^Map/ }).locator("b")).toHaveText("Meadow");

  ann.expectRefusals();
  await ann.page.goto("./");
  await ann.expectToast(/\. The map is now “Standard”\.$/, () => ann.button("Play with friends").click());
  await expect(mapCalled(ann, "Standard")).toBeChecked();
});

for (const game of ["Zombies", "Escape", "New Catan", "Thermonuclear Warfare"]) {
  test(`${game} starts on my map`, async ({ person }) => {
    const ann = await person("Ann");
    await addMaps(ann, landMap("Meadow"));
    await ann.host({ game, seats: 3 });
    const [usual, mine] = [ann.page.getByRole("radio").first(), mapCalled(ann, "Meadow")];
    for (const map of [mine, usual, mine]) {
      await map.check();
      await until(() => (ann.wire.room?.own_map !== undefined) === (map === mine), "the room has the chosen map");
    }
    await ann.addBots(2);
    await ann.start();
    await ann.pickFromMenu("Rules");
    await expect(ann.page.locator(".rules-map")).toHaveText("Meadow");
  });
}

test("Solitaire starts on my map", async ({ person }) => {
  const ann = await person("Ann", PHONE);
  await addMaps(ann, landMap("Meadow"));
  await ann.page.goto("./");
  await ann.button("House rules for Solitaire").tap();
  await mapCalled(ann, "Meadow").check();
  await ann.button("Play Solitaire", ann.page.getByRole("dialog")).tap();
  await ann.atTable();
  expect(ann.wire.room?.own_map?.name).toBe("Meadow");
});
