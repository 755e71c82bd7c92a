import { endsOf, hexesAt } from "../../web-client/src/board/geometry";
import type { Event, Move } from "../../web-client/src/protocol/generated";
import { expect, PHONE, test } from "./support/fixtures";
import { expectTidyAtEverySize } from "./support/layout";
import type { Player } from "./support/player";
import { hoard, playOn, playUntil, type Strategy } from "./support/strategy";

function listed<Type extends Move["type"]>({ wire }: Player, type: Type) {
  return wire.legal.filter((move) => move.type === type) as Extract<Move, { type: Type }>[];
}

function hasDone({ wire }: Player, type: Event["type"]): boolean {
  return wire.events.some((event) => event.type === type && "seat" in event && event.seat === wire.seat);
}

/** Lands along the coast, so that there is a choice of starting cards. */
const hugTheCoast: Strategy = (player) => {
  const land = player.view.board.hexes.map(({ at }) => at);
  const onCoast = (corner: string) => hexesAt(corner).some((hex) => !land.includes(hex));
  return listed(player, "build_road").find(({ edge }) => endsOf(edge).every(onCoast)) ?? hoard(player);
};

/** Gives one card, and otherwise saves up for the starship, to which the bots build the way. */
const saveUp: Strategy = (player) =>
  listed(player, "stock_ship")[0] ??
  (hasDone(player, "card_given") ? undefined : listed(player, "give_card")[0]) ??
  hoard(player);

async function sitDownWithBots(player: Player): Promise<string> {
  player.wire.view = undefined;
  const link = await player.host({ game: "Escape", seats: 4, options: { discard_limit: 20 } });
  await player.addBots(3, "normal");
  await player.start();
  return link;
}

test("one person plays Escape with bots, from the landing to the end screen", async ({ person, server }) => {
  const ann = await person("Ann");
  const { page } = ann;
  ann.clicks.give_card = async (_, gift) => {
    await ann.button("Give").click();
    await ann.button(`Give ${gift.resource}`).click();
    await page.locator(`[data-choice='${JSON.stringify(gift)}']`).click();
    await page.keyboard.press("Escape");
  };
  const link = await sitDownWithBots(ann);

  await test.step("a landing on the coast, with a reload before the starting cards", async () => {
    await playUntil([ann], hugTheCoast, () => ann.may("take_starting_cards"));
    await page.reload();
    await expect(page.getByRole("status").filter({ hasText: "starting cards" })).toBeVisible();
    await playUntil([ann], hoard, () => ann.may("roll"));
    await expect(page.getByText("Round 1/17")).toBeVisible();
    await expect(page.locator(".player-hand")).toHaveCount(3);
  });

  await test.step("pointing at the starship shows on another screen", async () => {
    const bob = await person("Bob", PHONE);
    await bob.follow(link);
    const ship = ann.view.board.hexes.find(({ terrain }) => terrain === "starship")?.at;
    await ann.button("Point at a place").click();
    await page.locator(`[data-anchor="${ship}"]`).click({ force: true });
    await expect(bob.page.locator(`[data-pointed="${ship}"]`)).toContainText("Ann points at starship");
    await bob.page.close();
  });

  await test.step("the harbours fail and a number collapses, and both outlast a restart", async () => {
    await playUntil([ann], saveUp, () => ann.view.turn.round >= 9);
    await server.kill();
    await server.start();
    await page.reload();
    await expect(page.locator("[data-collapsed]").first()).toBeVisible();
    await expect(page.locator(".harbor")).toHaveCount(0);
    await expectTidyAtEverySize(page);
  });

  await test.step("a gift, a hold and the end screen", async () => {
    await playOn([ann], saveUp);
    // The dice may keep Ann from the starship for a whole game, though seldom for several.
    while (!hasDone(ann, "card_given") || !hasDone(ann, "ship_stocked")) {
      await sitDownWithBots(ann);
      await playOn([ann], saveUp);
    }
    await expect(page.getByRole("log")).toContainText("Ann stocked the");

    const escaped = ann.view.outcome?.reason === "escaped";
    const ending = page.getByRole("dialog", { name: escaped ? "Lift-off! Everyone escapes" : "The Horseman wins" });
    const stocked = ann.view.extra?.type === "escape_view" ? ann.view.extra.stocked : [];
    await expect(ending.getByRole("listitem", { name: /: stocked$/ })).toHaveCount(stocked.length);
  });
});
