import type { Locator } from "@playwright/test";
import type { Offer } from "../../web-client/src/protocol/types";
import { expectAccessible } from "./support/axe";
import { expect, PHONE, test } from "./support/fixtures";
import { SIZES } from "./support/layout";
import type { Player } from "./support/player";
import { SLOW_BOTS, STAGED, stageFor } from "./support/stage";
import { until } from "./support/until";

const UPRIGHT = { ...PHONE, viewport: { width: 360, height: 600 } };

const sheetOf = ({ page }: Player) => page.getByRole("dialog", { name: "Trade" });
const inHand = ({ page }: Player, good: string) => page.locator(`.hand [data-good="${good}"]`);

/** Taps a button that the player can see whole, so that no scrolling goes uncounted. */
async function tap(button: Locator) {
  await expect(button).toBeInViewport({ ratio: 0.99 });
  await button.tap();
}

async function expectClearOfBoard({ page }: Player, part: Locator) {
  const [a, b] = [await part.boundingBox(), await page.locator(".stage-board").boundingBox()];
  if (!a || !b) throw new Error("It is not on the screen.");
  const wide = Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x);
  const high = Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y);
  expect(Math.min(wide, high)).toBeLessThanOrEqual(1);
}

test.use({ serve: SLOW_BOTS });

test("one card for one takes three taps with the bank and four with a player, at every size", async ({
  person,
  server,
}) => {
  const [ann, bob] = [await person("Ann", PHONE), await person("Bob")];
  await ann.startWith([bob], { seats: 4, options: STAGED });
  await stageFor(
    server,
    ann,
    bob,
  )({ players: [{ hand: { wool: 5, lumber: 12, grain: 8 } }, { hand: { ore: 5 } }], rolled: true });
  let taps = 0;
  await ann.page.exposeFunction("countTap", () => taps++);
  await ann.page.evaluate("addEventListener('pointerdown', countTap, true)");

  for (const [done, size] of SIZES.entries()) {
    await ann.page.setViewportSize(size);
    const spare = done < 3 ? "lumber" : "grain";
    taps = 0;
    await tap(inHand(ann, spare));
    await tap(ann.button("Get brick"));
    await expect(ann.button("Get brick")).toHaveAccessibleDescription(`${19 - done} left`);
    await expectClearOfBoard(ann, sheetOf(ann));
    await tap(ann.button(`Bank: 4 ${spare} for 1 brick`));
    await until(() => ann.hand.brick === done + 1, "the bank trades");
    await expect(sheetOf(ann)).toBeHidden();
    expect(taps).toBe(3);

    taps = 0;
    await tap(inHand(ann, "wool"));
    await tap(ann.button("Get ore"));
    await tap(ann.button("Offer"));
    await until(() => bob.may("accept_trade"), "the offer arrives");
    await bob.play({ type: "accept_trade", offer: done });
    await expectClearOfBoard(ann, ann.page.getByRole("list", { name: "Offers" }));
    await tap(ann.button("Trade with Bob"));
    await until(() => ann.hand.ore === done + 1, "Bob trades");
    expect(taps).toBe(4);
  }
});

test("terms are changed, explained, and kept while an offer is answered", async ({ person, server }) => {
  const [ann, bob] = [await person("Ann", UPRIGHT), await person("Bob")];
  await ann.startWith([bob], { options: { ...STAGED, hide_bank: true } });
  const stage = stageFor(server, ann, bob);
  const players = [{ hand: { wool: 4, grain: 1 } }, { hand: { ore: 1 } }];
  await stage({ players });
  await ann.expectToast(/roll/i, () => inHand(ann, "wool").tap());

  await stage({ players, rolled: true });
  await inHand(ann, "brick").tap();
  await expect(ann.button("Get ore")).toHaveAccessibleDescription("");
  await ann.button("Give grain").tap();
  await ann.expectToast("You lack the cards to trade grain at 4:1.", () => ann.button("Bank").tap({ force: true }));
  await ann.button("Put back grain").tap();
  await ann.button("Give wool").tap();

  await inHand(bob, "ore").click();
  await bob.button("Get grain").click();
  await bob.button("Offer").click();
  await ann.button("Show the offer", sheetOf(ann)).tap();
  await expectAccessible(ann.page);
  await ann.button("Decline").tap();
  await ann.button("Trade").tap();
  await expect(ann.button("Bank: 4 wool for 1 brick")).toBeVisible();
});

test("five counter-offers are in sight at once, and fold away from the buttons", async ({ person, server }) => {
  const ann = await person("Ann", PHONE);
  const { page } = ann;
  await ann.startWith([], { seats: 6, options: STAGED });
  const rivals = [1, 2, 3, 4, 5];
  const counter = { to: [0], give: { ore: 1 }, get: { wool: 2 }, accepted: [], counters: 0, declined: [] };
  const offers: Offer[] = [
    { number: 0, maker: 0, to: rivals, give: { wool: 1 }, get: { ore: 1 }, accepted: [], declined: rivals },
    ...rivals.map((maker) => ({ ...counter, number: maker, maker })),
  ];
  const players = [{ hand: { wool: 2 } }, ...rivals.map(() => ({ hand: { ore: 1 } }))];
  await stageFor(server, ann)({ players, offers, rolled: true });

  for (const size of SIZES) {
    await page.setViewportSize(size);
    await expect(ann.button(/^Accept: /)).toHaveCount(5);
    for (const accept of await ann.button(/^Accept: /).all()) await expect(accept).toBeInViewport({ ratio: 0.99 });
    await expectClearOfBoard(ann, page.getByRole("list", { name: "Offers" }));
  }
  await expectAccessible(page);
  await ann.button("Open: offer 1, by Ann").tap();
  await expect(page.getByRole("img", { name: /made a counter-offer$/ })).toHaveCount(5);
  await ann.button("All 6 offers").tap();
  await ann.button("Hide the offers").tap();
  await expect(ann.button("End turn")).toBeVisible();
  await ann.play({ type: "accept_trade", offer: 5 });
  expect(ann.hand).toEqual({ ore: 1 });
});
