import type { Offer } from "../../web-client/src/protocol/types";
import { expect, PHONE, test } from "./support/fixtures";
import type { Player } from "./support/player";
import { SLOW_BOTS, STAGED, stageFor } from "./support/stage";
import { until } from "./support/until";

async function switchOn(player: Player, name: RegExp) {
  await player.pickFromMenu("Settings");
  await player.page.getByRole("checkbox", { name }).check();
  await player.page.keyboard.press("Escape");
}

/** From here on, the time in this player's browser passes only when the test says so. */
async function stopClock({ page }: Player) {
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 2000);
}

/** Lets seconds pass one by one, with a moment after each for whatever the page sends to be answered. */
async function pass(seconds: number, player: Player) {
  for (let left = seconds; left > 0; left--) {
    await player.page.clock.runFor(1000);
    await player.page.waitForTimeout(100);
  }
}

/** A table that has no income and nothing to pay with ends in a stalemate. */
const SETTLED = { settlements: ["0,-2,N"] };

test.use({ serve: SLOW_BOTS });

test("the dice roll at once without a card, and with any card after a countdown that a tap stops", async ({
  person,
  server,
}) => {
  const [ann, bob] = [await person("Ann", PHONE), await person("Bob")];
  for (const { page } of [ann, bob]) await page.clock.install();
  await ann.startWith([bob], { options: STAGED });
  for (const player of [ann, bob]) await switchOn(player, /^Roll by itself/);
  await stageFor(
    server,
    ann,
    bob,
  )({ players: [{ ...SETTLED, cards: { library: 1 } }], seat: 1, rolled: true, roll: 5 });
  const otherTab = await person("Ann", ann);
  await otherTab.page.goto(ann.page.url());
  await otherTab.atTable();
  for (const player of [ann, bob]) await stopClock(player);

  await bob.play({ type: "end_turn" });
  await expect(ann.button("Rolling in 3 Tap to stop")).toBeVisible();
  await expect(otherTab.button(/^Rolling in 3/)).toBeVisible();
  await pass(2, ann);
  expect(ann.may("roll")).toBe(true);
  await pass(1, ann);
  await until(() => ann.may("end_turn"), "the countdown ends");
  // Both tabs may have rolled. The slower one is refused, and keeps quiet about it.
  for (const { page, wire } of [ann, otherTab]) {
    await page.waitForTimeout(100);
    expect(await page.locator(".toast").count()).toBe(0);
    for (const error of wire.errors.splice(0)) expect(error).toContain("already rolled");
  }
  await ann.expectToast(/that tap was ignored/, () => ann.button("End turn").click());

  await pass(1, ann);
  await ann.play({ type: "end_turn" });
  await until(() => bob.may("end_turn"), "Bob’s dice roll with his clock standing still");
  await pass(1, bob);
  await bob.play({ type: "end_turn" });
  await expect(otherTab.button(/^Rolling in/)).toBeVisible();
  await ann.button("Library").tap();
  await expect(otherTab.button(/^Rolling in/)).toBeHidden();
  await pass(4, ann);
  expect(ann.may("roll")).toBe(true);
});

test("G1 every no goes out at the same time, whether the player cannot pay, says no, or says nothing", async ({
  person,
  server,
}) => {
  const [ann, bob] = [await person("Ann"), await person("Bob")];
  await bob.page.clock.install();
  await ann.startWith([bob], { options: STAGED });
  await switchOn(bob, /^Decline offers/);
  await stageFor(server, ann, bob)({ players: [{ hand: { wool: 1 } }, { hand: { ore: 1, grain: 1 } }], rolled: true });
  await stopClock(bob);
  const prompt = bob.page.getByRole("status", { name: "What happens now" });
  const isDeclined = () => ann.view.offers.at(-1)?.declined.length === 1;

  async function askFor(get: Offer["get"]) {
    await ann.play({ type: "offer_trade", give: { wool: 1 }, get });
    await until(() => bob.wire.seq === ann.wire.seq, "the offer arrives");
    await bob.atTable();
  }

  async function expectNoAfterFiveSeconds() {
    await pass(4, bob);
    expect(isDeclined()).toBe(false);
    await pass(1, bob);
    await until(isDeclined, "Bob declines");
  }

  await askFor({ brick: 1 });
  await expect(prompt).not.toContainText("Answer");
  await expectNoAfterFiveSeconds();

  await askFor({ ore: 1 });
  await expect(prompt).toContainText("Answer");
  await bob.button(/^Decline/).click();
  await expect(prompt).not.toContainText("Answer");
  await expectNoAfterFiveSeconds();

  await askFor({ ore: 1 });
  await expectNoAfterFiveSeconds();

  await askFor({ ore: 3 });
  await until(isDeclined, "Bob declines at once what two cards cannot pay");

  // A touch stops the countdown whether Bob can pay or not.
  for (const good of ["grain", "brick"]) {
    await askFor({ [good]: 1 });
    await bob.page.getByRole("list", { name: "Offers" }).getByLabel(`1 ${good}`).last().click();
    await pass(6, bob);
    expect(isDeclined()).toBe(false);
    await bob.button(/^Decline/).click();
    await until(isDeclined, "Bob declines after all");
  }
});

test("on a phone, a tap that lands on an offer just as it arrives trades nothing", async ({ person, server }) => {
  const [ann, bob] = [await person("Ann", PHONE), await person("Bob")];
  await ann.page.clock.install();
  await ann.startWith([bob], { options: STAGED });
  const players = [{ ...SETTLED, hand: { wool: 1 } }, { hand: { ore: 1 } }];
  await stageFor(server, ann, bob)({ players, rolled: true });
  await stopClock(ann);

  await bob.play({ type: "offer_trade", give: { ore: 1 }, get: { wool: 1 } });
  await ann.expectToast("The offers have just changed", () => ann.button("Accept").tap({ force: true }));
  expect(ann.wire.sent).toBe(0);
  await pass(1, ann);
  await ann.button("Accept").tap();
  await until(() => ann.wire.acknowledged === 1, "Ann accepts");
});

test("a player passes in the special building phase until their own turn, and takes that back", async ({
  person,
  server,
}) => {
  const ann = await person("Ann", PHONE);
  await ann.startWith([], { seats: 5, options: { ...STAGED, extra_building: "special_phase", auto_pass: false } });
  const builders = [1, 0].map((seat) => ({ type: "act", seat, moment: "special_phase" }) as const);
  const players = [0, 1].map(() => ({ hand: { wool: 1, grain: 1, ore: 1 } }));
  await stageFor(server, ann)({ players, seat: 4, steps: [{ type: "begin_turn", seat: 2 }, ...builders] });

  await ann.button("Pass until my turn").tap();
  await until(() => !ann.due, "the server passes for Ann");
  await ann.page.reload();
  await ann.button("Passing until my turn").tap();
  await expect(ann.button("Pass until my turn")).toHaveAttribute("aria-pressed", "false");
});
