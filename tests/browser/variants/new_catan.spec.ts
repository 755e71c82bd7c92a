import { hexesAt } from "../../../web-client/src/board/geometry";
import type { Benefit } from "../../../web-client/src/protocol/generated";
import { colonyOf } from "../../../web-client/src/variants/new_catan/colony";
import { expectAccessible } from "../support/axe";
import type { Clicker } from "../support/clicks";
import { begin, type Clicks } from "../support/clicks";
import { expect, test } from "../support/fixtures";
import { expectTidyAtEverySize } from "../support/layout";
import { type Scene, STAGED, stageFor } from "../support/stage";
import { until } from "../support/until";

async function swap(player: Clicker, { give, get }: { give: string; get: string }) {
  await player.button(`Give ${give}`).click();
  await player.button(`Get ${get}`).click();
  await player.button("Swap").click();
}

const clicks: Clicks = {
  take_relief: swap,
  set_relief_passing: (player) => player.button("Always pass").click(),
  async persuade(player, move) {
    await begin(player, move.type);
    await player.page.locator(`[data-opponent="${move.opponent}"]`).click();
    await swap(player, move);
  },
};

/** The first rival leads on points, and holds only ore. */
const RIVALS = [{ cities: ["-1,1,S", "-1,0,N", "1,1,N"], hand: { ore: 3 } }, { settlements: ["0,-1,N"] }];

test("a player uses each of the alien benefits that has a move, and buys the winning points", async ({
  person,
  server,
}) => {
  const ann = await person("Ann");
  const { page } = ann;
  const log = page.getByRole("log");
  const board = page.locator(".board");
  Object.assign(ann.clicks, clicks);
  await ann.startWith([], { game: "New Catan", seats: 3, options: STAGED });

  const stage = stageFor(server, ann);
  const cornerOf = (wanted: Benefit) => colonyOf(ann).benefits.find(({ benefit }) => benefit === wanted)?.corner ?? "";
  const holding = (held: Benefit[], mine: Scene["players"][number], scene: Partial<Scene> = { rolled: true }) => {
    const settlements = [...held.map(cornerOf), ...(mine.settlements ?? [])];
    return stage({ ...scene, players: [{ ...mine, settlements }, ...RIVALS], extra: { claimed: held, working: held } });
  };

  await test.step("a token explains itself, and a settlement on its corner gains it", async () => {
    const token = ann.button("Free Settlements: unclaimed", board);
    await token.press("ArrowRight");
    await expect(token).not.toBeFocused();
    await page.keyboard.press("ArrowLeft");
    await page.keyboard.press("Enter");
    await expect(page.getByRole("dialog", { name: "Free Settlements" })).toContainText("for one grain");
    await expectAccessible(page);
    await ann.button("Close").click();

    await ann.play({ type: "build_settlement", corner: "0,-3,S" });
    await ann.play({ type: "build_road", edge: "0,-2,NW/0,-3,S" });
    await expect(log).toContainText(/Ann gained .*Free Settlements/);
  });

  await test.step("Settlement leads to a free one, when that is all that can be paid for", async () => {
    await holding(["free_settlements"], { settlements: ["0,0,N"], roads: ["0,0,NE", "1,0,W"], hand: { grain: 1 } });
    await ann.button("Settlement").click();
    await expect(page.getByText("Tap a lit corner for a free settlement")).toBeVisible();
    await expect(page.locator('[data-place="0,1,N"]')).toBeVisible();
  });

  await test.step("a free settlement and its conversion, and Short Distance", async () => {
    const hand = { lumber: 2, brick: 2, wool: 2, grain: 3, ore: 1 };
    const roads = ["0,0,NE", "1,0,W"];
    await holding(["free_settlements", "short_distance"], { settlements: ["0,0,N"], roads, hand });
    await ann.play({ type: "build_free_settlement", corner: "0,1,N" });
    await expect(page.locator('[data-free-settlement="0,1,N"]')).toBeVisible();
    await ann.play({ type: "convert_free_settlement", corner: "0,1,N" });
    await expect(page.locator("[data-free-settlement]")).toHaveCount(0);
    await ann.play({ type: "build_at_short_distance", corner: "1,-1,S", pay: "ore" });
    await expect(ann.button("Short Distance: used", board)).toBeVisible();
  });

  await test.step("a Helping Hand, Persuasion and Anti-Pirate, with a reload while the pirate is to be moved", async () => {
    await holding(["helping_hand", "persuasion", "anti_pirate"], { hand: { wool: 2 } });
    await expectTidyAtEverySize(page);
    await ann.play({ type: "take_helping_hand", victim: 1 });
    await ann.play({ type: "persuade", opponent: 1, give: "wool", get: "brick" });
    await expect(page.getByRole("status", { name: "What happens now" })).toContainText("one more try");
    await swap(ann, { give: "wool", get: "ore" });
    await expect(log).toContainText("Ann persuaded");
    expect(ann.hand).toEqual({ wool: 1, ore: 2 });

    await ann.play({ type: "relocate_pirate", pay: "wool" });
    await page.reload();
    await ann.play({ type: "move_infiltrator", corner: cornerOf("immunity") });
    await expect(ann.button("Immunity: blocked", board)).toBeVisible();
  });

  await test.step("a banishment, and the bank's three and one", async () => {
    await holding(["anti_pirate"], { hand: { wool: 3, ore: 1 } }, { rolled: true, robber: "1,0" });
    await ann.play({ type: "banish_pirate", pirate: "robber" });
    await expect(log).toContainText("Ann banished the robber");
    await ann.button("3 wool").click();
    await expect(ann.button("Give wool")).toHaveAccessibleDescription(/\(3\+1\):1/);
    await ann.button("Get brick").click();
    await ann.button("Bank: 3 wool, 1 ore for 1 brick").click();
    await expect(log).toContainText("Ann gave the bank");
    expect(ann.hand).toEqual({ brick: 1 });
  });

  await test.step("the Relief Fund, used and then set to pass by itself", async () => {
    const tiles = Object.fromEntries(hexesAt(cornerOf("relief_fund")).map((hex) => [hex, { number: 4 }]));
    const rollNothing = async () => {
      await holding(["relief_fund"], { hand: { wool: 1 } }, { tiles, roll: 3 });
      await ann.play({ type: "roll" });
      await expect(page.getByRole("dialog", { name: "Relief Fund" })).toBeVisible();
    };
    await rollNothing();
    await expectAccessible(page);
    await ann.play({ type: "take_relief", give: "wool", get: "ore" });
    await expect(log).toContainText(/Ann gave the .*Relief Fund/);

    await rollNothing();
    await ann.play({ type: "set_relief_passing", passes: true });
    const setting = page.getByRole("checkbox", { name: "Let the Relief Fund pass by itself" });
    await expect(setting).toBeChecked();
    await setting.press("Space");
    await until(() => !colonyOf(ann).relief_passes, "the panel changes the setting back");
  });

  await test.step("Points for Sale win the game", async () => {
    await holding(["points_for_sale"], { cities: ["0,0,N", "0,1,N", "-1,1,N"], hand: { wool: 10 } });
    await ann.play({ type: "buy_special_points", count: 1 });
    await ann.play({ type: "buy_special_points", count: 2 });
    await expect(page.getByRole("dialog", { name: "You win!" })).toContainText("Special points");
    await expectAccessible(page);
  });
});
