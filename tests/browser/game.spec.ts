import { expect, PHONE, test } from "./support/fixtures";
import type { Player } from "./support/player";
import { build, hoard, playOn, playUntil } from "./support/strategy";
import { until } from "./support/until";

/** Finds two different goods, one from each player's hand, if there are such. */
function swapBetween(one: Player, other: Player): [string, string] | undefined {
  const pairs = Object.keys(one.hand).flatMap((give) => Object.keys(other.hand).map((get) => [give, get]));
  return pairs.find(([give, get]) => give !== get) as [string, string] | undefined;
}

const handOnScreen = ({ page }: Player) => page.getByRole("region", { name: "Your hand" });

test("two browsers and a bot play from the home page to the end screen", async ({ person, server }) => {
  const ann = await person("Ann");
  const bob = await person("Bob", PHONE);
  const both = [ann, bob];
  const otherThan = (player: Player) => (player === ann ? bob : ann);

  await test.step("the lobby", async () => {
    await bob.follow(await ann.host({ seats: 3, options: { points_to_win: 5, discard_limit: 5, dice: "deck" } }));
    await ann.addBots(1);
    await ann.start();
    await bob.atTable();
  });

  await test.step("a trade, offered by the player whose turn it is not", async () => {
    const taker = await playUntil(both, hoard, (due) => due.may("end_turn") && !!swapBetween(due, otherThan(due)));
    const maker = otherThan(taker);
    const [give = "", get = ""] = swapBetween(maker, taker) ?? [];
    const held = maker.hand[get] ?? 0;
    await maker.play({ type: "offer_trade", give: { [give]: 1 }, get: { [get]: 1 } });
    const offer = maker.view.offers[0]?.number ?? -1;
    await until(() => taker.may("accept_trade"), "the offer arrives");
    await taker.play({ type: "accept_trade", offer });
    await expect(maker.button(`Trade with ${taker.name}`)).toBeVisible();
    await maker.play({ type: "confirm_trade", offer, with: taker.wire.seat ?? -1 });
    await expect(maker.button(`${held + 1} ${get}`, handOnScreen(maker))).toBeVisible();
    await expect(maker.page.locator(".flying")).toHaveText([give, get], { ignoreCase: true });
  });

  await test.step("a discard, with a reload in the middle of it", async () => {
    const owing = await playUntil(both, hoard, (due) => due.may("discard"));
    const seat = owing.wire.seat;
    await owing.page.reload();
    await expect(owing.page.getByRole("dialog", { name: "Discard" })).toBeVisible();
    expect(owing.wire.seat).toBe(seat);
    await owing.play(hoard(owing));
    await expect(ann.page.getByRole("log")).toContainText(`${owing.name} discarded`);
  });

  await test.step("the server is killed, and a roll made meanwhile counts once it is back", async () => {
    const roller = await playUntil(both, hoard, (due) => due.may("roll"));
    const { acknowledged } = roller.wire;
    await server.kill();
    for (const { page } of both) await expect(page.getByText("Reconnecting")).toBeVisible();
    await roller.button("Roll").click();
    await server.start();
    for (const { page } of both) await expect(page.getByText("Reconnecting")).toBeHidden();
    await until(() => roller.wire.acknowledged === acknowledged + 1, "the roll is acknowledged");
  });

  await test.step("the end screen", async () => {
    await playOn(both, build);
    const [winner = -1] = ann.view.outcome?.winners ?? [];
    for (const { page, wire, view } of both) {
      const ending = page.getByRole("dialog", { name: wire.seat === winner ? "You win!" : /wins!$/ });
      const standings = ending.getByRole("listitem");
      await expect(standings).toHaveCount(3);
      const points = view.hands[winner]?.points ?? 0;
      expect(points).toBeGreaterThanOrEqual(5);
      await expect(standings.first().getByRole("img", { name: `${points} points` })).toBeVisible();
      const parts = await standings.first().locator("b").allTextContents();
      expect(parts.reduce((sum, part) => sum + Number(part), 0)).toBe(points);
    }
  });
});
