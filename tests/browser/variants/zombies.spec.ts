import { expectAccessible } from "../support/axe";
import { pick, plainClicks } from "../support/clicks";
import { expect, test } from "../support/fixtures";
import { expectTidyAtEverySize } from "../support/layout";
import { SLOW_BOTS, STAGED, stageFor } from "../support/stage";
import { until } from "../support/until";

test.use({ serve: SLOW_BOTS });

/** Ann's settlement at 0,1,N touches the first three. */
const HOME = ["0,1", "1,0", "0,0"];
const RIVALS = [{ cities: ["-2,0,N"] }, { settlements: ["2,-2,N"] }];

test("zombies rise, are hunted and attack, a player is knocked out, and the island is overrun", async ({
  person,
  server,
}) => {
  const ann = await person("Ann");
  const { page } = ann;
  const log = page.getByRole("log");
  await ann.startWith([], { game: "Zombies", seats: 3, options: STAGED });
  await expect(page.getByText("18 hexes clear")).toBeVisible();

  const stage = stageFor(server, ann);
  const { hexes } = ann.view.board;
  const hordes = (sizeOn: (hex: string) => number) => ({
    sizes: hexes.map(({ at, number }) => (number ? sizeOn(at) : 0)),
  });
  const tiles = { "0,1": { number: 5 }, "1,0": { number: 5 } };
  const home = { settlements: ["0,1,N"], roads: ["1,0,W"] };

  await test.step("a zombie rises, and a knight kills the horde", async () => {
    const extra = hordes((hex) => Number(hex === "0,1"));
    await stage({ players: [{ ...home, cards: { knight: 1 } }, ...RIVALS], tiles, extra, roll: 5 });
    await ann.play({ type: "roll" });
    await ann.play({ type: "add_zombie", hex: "0,1" });
    await expect(page.locator(".zombie")).toHaveCount(2);
    await expect(page.getByText("A 7 costs you 1")).toBeVisible();
    await expectAccessible(page);

    await ann.play({ type: "play_knight" });
    await ann.play({ type: "kill_zombies", hex: "0,1" });
    await expect(log).toContainText("Ann killed 2 zombies");
    await expect(page.locator(".zombie")).toHaveCount(0);
  });

  await test.step("an attack is paid in cards and pieces, across a reload", async () => {
    const panel = page.getByRole("dialog", { name: "Pay for the attack" });
    const doomed = { ...home, settlements: ["0,1,N", "1,0,S", "0,0,N"], hand: { wool: 2, ore: 1 } };
    const extra = hordes((hex) => (["-2,0", "-1,-1", "-2,-1", "2,-2"].includes(hex) ? 0 : 2));
    await stage({ players: [doomed, ...RIVALS], tiles, extra, roll: 7 });
    const places = await expectTidyAtEverySize(page);
    await ann.play({ type: "roll" });
    await page.reload();
    await expect(panel).toContainText("9 to pay");
    expect(await expectTidyAtEverySize(page)).toEqual(places);
    await expectAccessible(page);

    await pick(panel, { wool: 1, ore: 1 });
    await ann.button("Pay 2").click();
    await expect(panel).toContainText("7 to pay");
    await ann.play({ type: "demolish_road", edge: "1,0,W" });
    await ann.play({ type: "demolish_building", corner: "1,0,S" });
    await expect(panel).toContainText("1 to pay");
    await expect(log).toContainText("Ann gave up a road");
  });

  await test.step("a player who gives up the last building is out, and stays to watch", async () => {
    const extra = hordes((hex) => (HOME.includes(hex) ? 3 : 0));
    await stage({ players: [{ settlements: ["0,1,N"] }, ...RIVALS], tiles, extra, roll: 7 });
    await ann.play({ type: "roll" });
    await ann.atTable();
    await plainClicks(ann, { type: "demolish_building", corner: "0,1,N" });
    const warning = page.getByRole("dialog", { name: "Are you sure?" });
    await expect(warning).toContainText("your last building");
    await ann.button("Go ahead", warning).click();

    await until(() => ann.view.turn.seat === 1, "the turn passes on");
    await expect(log).toContainText("Ann has no building left, and is out");
    await expect(page.getByText("You are watching this game.")).toBeVisible();
    await expect(ann.button("Roll")).toBeHidden();
  });

  await test.step("the last clear hex falls, and the fuller hand breaks the tie", async () => {
    const extra = hordes((hex) => Number(hex !== "0,1"));
    // A game with no person left in it does not outlast a restart, so this scene needs a new one.
    await ann.startWith([], { game: "Zombies", seats: 3, options: STAGED });
    await stageFor(
      server,
      ann,
    )({ players: [{ cities: ["0,1,N"], hand: { ore: 5 } }, ...RIVALS], tiles, extra, roll: 5 });
    await ann.play({ type: "roll" });
    await ann.play({ type: "add_zombie", hex: "0,1" });

    const ending = page.getByRole("dialog", { name: "You win!" });
    await expect(ending).toContainText("The island was overrun in round 3. Level on points, the fuller hand wins");
    await expectAccessible(page);
  });
});
