import { endsOf, hexesAt } from "../../../web-client/src/board/geometry";
import type { Move } from "../../../web-client/src/protocol/generated";
import { expectAccessible } from "../support/axe";
import { expect, PHONE, test } from "../support/fixtures";
import { expectTidyAtEverySize } from "../support/layout";
import { stageFor } from "../support/stage";
import { hoard, playUntil, type Strategy } from "../support/strategy";

/** Lands along the coast, so that there is a choice of starting cards. */
const hugTheCoast: Strategy = (player) => {
  const land = player.view.board.hexes.map(({ at }) => at);
  const onCoast = (corner: string) => hexesAt(corner).some((hex) => !land.includes(hex));
  const coastal = player.wire.legal.find((move) => move.type === "build_road" && endsOf(move.edge).every(onCoast));
  return (coastal as Move | undefined) ?? hoard(player);
};

test("one person plays Escape with bots, from the landing to lift-off", async ({ person, server }) => {
  const ann = await person("Ann");
  const { page } = ann;
  const log = page.getByRole("log");
  const link = await ann.startWith([], { game: "Escape", seats: 3 });
  const stage = stageFor(server, ann);

  // The starship goes in the middle, with Ann's city at its top and a team-mate's road one edge from hers.
  const { hexes } = ann.view.board;
  const ship = hexes.find(({ terrain }) => terrain === "starship")?.at ?? "";
  const { terrain, number } = hexes.find(({ at }) => at === "0,0") ?? {};
  const tiles = { [ship]: { terrain, number }, "0,0": { terrain: "starship", number: undefined } } as const;
  const home = { cities: ["0,0,N"], roads: ["0,0,NE"] };
  const mates = [{ settlements: ["0,0,S"], roads: ["0,1,NW"] }, { settlements: ["-2,0,N"] }];

  await test.step("a landing on the coast, with a reload before the starting cards", async () => {
    await playUntil([ann], hugTheCoast, () => ann.may("take_starting_cards"));
    await page.reload();
    await expect(page.getByRole("status").filter({ hasText: "starting cards" })).toBeVisible();
    await playUntil([ann], hoard, () => ann.may("roll"));
    await expect(page.getByText("Round 1/35")).toBeVisible();
    await expect(page.locator(".player-hand")).toHaveCount(2);
  });

  await test.step("pointing at the starship shows on another screen", async () => {
    const bob = await person("Bob", PHONE);
    await bob.follow(link);
    await ann.button("Point at a place").click();
    await page.locator(`[data-anchor="${ship}"]`).click({ force: true });
    await expect(bob.page.locator(`[data-pointed="${ship}"]`)).toContainText("Ann points at the starship");
    await bob.page.close();
  });

  await test.step("in round 18 the harbours fail and a number collapses", async () => {
    await stage({ players: [home, ...mates], tiles, seat: 2, rolled: true, round: 17, extra: { disaster: "wool" } });
    await expect(page.getByText("Round 18/35")).toBeVisible();
    await expect(page.locator("[data-collapsed]").first()).toBeVisible();
    await expect(page.locator(".harbor")).toHaveCount(0);
    await expect(page.locator("[data-disaster]")).toContainText("Disease");
    await expectTidyAtEverySize(page);
  });

  await test.step("enough for a hold, but no city at the ship", async () => {
    await stage({ players: [{ settlements: ["0,0,N"], hand: { ore: 8 } }, ...mates], tiles, rolled: true });
    await expect(page.getByRole("region", { name: "Starship" })).toContainText("someone must build a city at the ship");
    await ann.expectToast(/city/, () => ann.button("Stock the starship").click({ force: true }));
  });

  await test.step("a road joins two networks, and a card is given by keyboard", async () => {
    const ready = { ...home, hand: { lumber: 1, brick: 1, wool: 1, ore: 8 }, cards: { library: 1, university: 1 } };
    const extra = { stocked: ["lumber", "brick", "wool", "grain"] };
    await stage({ players: [ready, ...mates], tiles, rolled: true, round: 12, extra });
    await ann.play({ type: "build_road", edge: "1,0,W" });
    await expect(log).toContainText("are now connected");

    await page.keyboard.press("g");
    await ann.button("Give wool").press("Enter");
    await expectAccessible(page);
    await page.getByRole("dialog").locator("[data-choice]").first().press("Enter");
    await expect(log).toContainText("Ann gave");
    await page.keyboard.press("Escape");

    await ann.button("8 ore").click();
    await ann.button("Give", page.getByRole("dialog", { name: "Trade" })).click();
    await expect(ann.button("Give ore")).toHaveAttribute("aria-pressed", "true");
    await page.keyboard.press("Escape");
  });

  await test.step("both cards, the last hold and the end screen", async () => {
    await ann.play({ type: "play_library" });
    await ann.play({ type: "play_university" });
    await ann.play({ type: "stock_ship", resource: "ore" });
    const ending = page.getByRole("dialog", { name: "Lift-off! Everyone escapes" });
    await expect(ending.getByRole("listitem", { name: /: stocked$/ })).toHaveCount(5);
    await expectAccessible(page);
  });
});
