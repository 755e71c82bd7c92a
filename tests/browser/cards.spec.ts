import type { Move, TradeBankMove } from "../../web-client/src/protocol/generated";
import { fastForward } from "./support/fastForward";
import { expect, test } from "./support/fixtures";
import { SIZES } from "./support/layout";
import { SLOW_BOTS, STAGED, stageFor } from "./support/stage";
import { hoard, nextDue, playUntil, type Strategy } from "./support/strategy";

const PLAYABLE = ["knight", "road_building", "year_of_plenty", "monopoly"] as const;
const PRICE = ["wool", "grain", "ore"];

/** Buys development cards, trading for them where it can, and plays none. */
const collect: Strategy = (player) => {
  const { hand, wire } = player;
  const helps = ({ give, get }: TradeBankMove) =>
    Object.keys(get).some((good) => PRICE.includes(good) && !hand[good]) &&
    Object.entries(give).every(([good, count]) => !PRICE.includes(good) || (hand[good] ?? 0) > count);
  const wanted = wire.legal.find((move) => move.type === "buy_card" || (move.type === "trade_bank" && helps(move)));
  return (wanted as Move | undefined) ?? hoard(player);
};

test("each development card is played by clicking", async ({ person }) => {
  const [ann, bob] = [await person("Ann"), await person("Bob")];
  const link = await ann.host({ seats: 2, options: { dice: "deck" } });
  await bob.follow(link);
  await ann.start();
  const isHeld = (card: (typeof PLAYABLE)[number]) =>
    [ann, bob].some(({ view, wire }) => view.hands[wire.seat ?? -1]?.cards[card]);
  await fastForward([ann, bob], collect, () => PLAYABLE.every(isHeld));

  for (const card of PLAYABLE) {
    const type = `play_${card}`;
    const holder = await playUntil([ann, bob], hoard, (due) => due.may(type));
    await holder.play(holder.wire.legal.find((move) => move.type === type) as Move);
    await playUntil([ann, bob], hoard, (due) => due.may("end_turn"));
    expect(holder.view.players[holder.wire.seat ?? -1]?.played).toMatchObject({ [card]: 1 });
  }
  expect(ann.view.players.flatMap(({ roads }) => roads)).toHaveLength(6);
});

test.describe("with many kinds of card in the hand", () => {
  test.use({ serve: SLOW_BOTS });

  test("no card covers the middle of another", async ({ person, server }) => {
    const ann = await person("Ann");
    await ann.startWith([], { seats: 2, options: STAGED });
    const cards = { knight: 4, road_building: 1, year_of_plenty: 2, monopoly: 1, library: 1, university: 1 };
    await stageFor(server, ann)({ players: [{ cards }], rolled: true });
    const held = ann.page.locator(".hand .development");
    await expect(held).toHaveCount(6);
    for (const size of SIZES) {
      await ann.page.setViewportSize(size);
      for (const card of await held.all()) await card.click({ trial: true });
    }
  });
});

for (const [extra, prompt] of [
  ["special_phase", "Between turns"],
  ["paired", "Paired turn"],
] as const) {
  test(`five players get their extra building: ${extra}`, async ({ person }) => {
    const ann = await person("Ann");
    await ann.host({ seats: 5, options: { extra_building: extra } });
    await ann.addBots(4);
    await ann.start();
    await nextDue([ann]);
    await playUntil([ann], hoard, ({ view }) => view.step?.type === "act" && view.step.moment === extra);
    await expect(ann.page.getByRole("status", { name: "What happens now" })).toContainText(prompt);
    await ann.play({ type: "end_turn" });
  });
}
