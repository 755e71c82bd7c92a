import { expectAccessible } from "../support/axe";
import { expect, GERMAN, PHONE, test } from "../support/fixtures";
import { reach } from "../support/keys";
import type { Player } from "../support/player";
import { until } from "../support/until";

const mapOf = ({ page }: Player, key: string) => page.locator(`[data-setting=map] [value=${key}]`);
const roomHasMap = ({ wire }: Player, key: string | undefined) =>
  until(() => wire.room?.options.map === key, `the room's map is ${key}`);

test("the host picks a map by its picture, a guest sees it, and the game is played on it", async ({ person }) => {
  const ann = await person("Ann");
  const bob = await person("Bob", PHONE);
  await bob.follow(await ann.host({ seats: 3 }));
  const maps = ann.page.getByRole("radiogroup", { name: "Map" });
  await expect(maps.getByRole("radio")).toHaveCount(5);
  await expect(maps.locator(".map-picture")).toHaveCount(5);
  await expect(mapOf(ann, "standard")).toBeChecked();
  await expect(mapOf(ann, "standard")).toHaveAccessibleDescription("2–8 players 10 points to win");
  await expect(mapOf(ann, "islet")).toBeDisabled();
  await expect(mapOf(ann, "islet")).toHaveAccessibleDescription(/^2 players 10 points to win \w.+\.$/);
  await expectAccessible(ann.page);

  // The arrow passes over the map that is too small.
  await reach(mapOf(ann, "standard"));
  await ann.page.keyboard.press("ArrowRight");
  await expect(maps.getByRole("radio", { name: "Lagoon" })).toBeChecked();
  await expect(bob.page.locator(".map-chosen")).toContainText("Lagoon");
  await expect(bob.page.getByRole("radio")).toHaveCount(0);
  await expect(mapOf(ann, "lagoon")).toBeFocused();

  await ann.addBots(1);
  await ann.start();
  expect(ann.view.board.hexes.map(({ at }) => at)).not.toContain("0,0");
  await ann.pickFromMenu("Rules");
  await expect(ann.page.locator(".rules-row", { hasText: /^Map/ }).locator("b")).toHaveText("Lagoon");
});

test("a map that no longer fits gives way to the usual one, and the host is told why", async ({ person }) => {
  const ann = await person("Ann", PHONE);
  const { page } = ann;
  const replaced = /\. The map is now “Standard.*”\.$/;
  await ann.host({ seats: 2, options: { map: "islet" } });
  await roomHasMap(ann, "islet");

  await test.step("the next lobby remembers it", async () => {
    await ann.openLobby();
    await expect(mapOf(ann, "islet")).toBeChecked();
  });

  await test.step("a seat more", async () => {
    await ann.expectToast(replaced, () => ann.button("Seats: more").tap());
    await expect(page.locator(".seat")).toHaveCount(3);
    await expect(mapOf(ann, "standard")).toBeChecked();
    await roomHasMap(ann, undefined);
  });

  await test.step("coming back from another game with more seats", async () => {
    await ann.choose({ seats: 2, map: "islet" });
    await page.getByLabel("Game", { exact: true }).selectOption("seafarers");
    await ann.choose({ seats: 4 });
    await ann.expectToast(replaced, () => page.getByLabel("Game", { exact: true }).selectOption("classic"));
    await until(() => ann.wire.room?.variant === "classic", "the game is classic again");
    await expect(page.locator(".seat")).toHaveCount(4);
  });

  await test.step("a remembered map that the remembered seats cannot play on", async () => {
    await page.evaluate(() => {
      localStorage.setItem("hexhold.options.classic", JSON.stringify({ map: "islet" }));
      localStorage.setItem("hexhold.seating.classic", JSON.stringify({ seats: 5 }));
    });
    await page.goto("./");
    await ann.expectToast(replaced, () => ann.button("Play with friends").tap());
    await expect(page.locator(".seat")).toHaveCount(5);
  });
});

test("Seafarers is played to the map's own points, until the host steps away from them", async ({ person }) => {
  const ann = await person("Ann");
  await ann.host({ game: "Seafarers", seats: 2 });
  const row = ann.page.locator("[data-setting=points_to_win]");
  const own = ann.wire.room?.preview?.board.points ?? 0;
  await expect(row).toContainText(`the map’s own (${own})`);
  await expect(mapOf(ann, "new_shores")).toHaveAccessibleDescription(`2–6 players ${own} points to win`);

  await ann.button(/: fewer$/, row).click();
  await until(() => ann.wire.room?.options.points_to_win === own - 1, "the goal is one point lower");
  await expect(row).toContainText(`the map’s own is ${own}`);
  await ann.button(/: more$/, row).click();
  await until(() => ann.wire.room?.options.points_to_win === undefined, "the goal is the map's again");

  await ann.addBots(1);
  await ann.start();
  await ann.pickFromMenu("Rules");
  await expect(ann.page.getByRole("dialog")).toContainText(`the map’s own (${own})`);
});

test("Cities & Knights goes to sea for two more points, without a layout, and for up to six", async ({ person }) => {
  const ann = await person("Ann");
  await ann.host({ game: "Cities & Knights", seats: 6, options: { layout: "balanced" } });
  const [points, layout] = [
    ann.page.locator("[data-setting=points_to_win]"),
    ann.page.locator("[data-setting=layout]"),
  ];
  await expect(mapOf(ann, "none")).toHaveAccessibleDescription("2–8 players 13 points to win");
  await expect(points).toContainText("the map’s own (13)");

  await ann.choose({ map: "new_shores" });
  await roomHasMap(ann, "new_shores");
  const goal = ann.wire.room?.preview?.points_to_win;
  await expect(mapOf(ann, "new_shores")).toHaveAccessibleDescription(`2–6 players ${goal} points to win`);
  await expect(points).toContainText(`the map’s own (${goal})`);
  await expect(layout).toHaveCount(0);

  await ann.expectToast(/\. The map is now “Classic island”\.$/, () => ann.button("Seats: more").click());
  await roomHasMap(ann, undefined);
  await expect(ann.page.locator(".seat")).toHaveCount(7);
  await expect(mapOf(ann, "new_shores")).toBeDisabled();
  await expect(layout).toBeVisible();
});

test("Solitaire's maps are among its house rules", async ({ person }) => {
  const ann = await person("Ann", PHONE);
  await ann.page.goto("./");
  await ann.button("House rules for Solitaire").tap();
  await expect(mapOf(ann, "clover")).toHaveAccessibleDescription(/exactly one desert/);
  await ann.choose({ map: "lagoon" });
  await ann.button("Play Solitaire", ann.page.getByRole("dialog")).tap();
  await ann.atTable();
  expect(ann.wire.room?.options.map).toBe("lagoon");
});

test("maps that failed to load can be asked for again, and their refusals are translated", async ({ person }) => {
  const ann = await person("Ann", { ...PHONE, ...GERMAN });
  const { page } = ann;
  ann.expectRefusals();
  await page.route("**/api/maps/**", (route) => route.fulfill({ status: 503, contentType: "text/html", body: "" }));
  await page.goto("./");
  await page.getByLabel("Dein Name").fill("Ann");
  await ann.button("Mit Freunden spielen").tap();
  await expect(page.getByRole("alert")).toContainText("503");
  await page.unroute("**/api/maps/**");
  await page.locator(".maps-pending").getByRole("button").tap();
  await expect(mapOf(ann, "islet")).toHaveAccessibleDescription(/Punkte zum Sieg .*Karte/);
  expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBe(0);
});
