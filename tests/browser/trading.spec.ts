import { entriesOf, total } from "../../web-client/src/protocol/counts";
import { expectAccessible } from "./support/axe";
import { pickTerms } from "./support/clicks";
import { fastForward } from "./support/fastForward";
import { expect, PHONE, test } from "./support/fixtures";
import type { Player } from "./support/player";
import { hoard } from "./support/strategy";
import { againstOneBot } from "./support/tables";
import { until } from "./support/until";

const GOODS = ["lumber", "brick", "wool", "grain", "ore"];

const held = (player: Player, good: string) => player.hand[good] ?? 0;
const offersOf = ({ page }: Player) => page.getByRole("listitem", { name: /^Offer by / });
const pickerOf = ({ page }: Player, name: string) => page.getByRole("group", { name });

/** Two goods that two players could swap, two cards of each. */
function swapBetween(first: Player, second: Player) {
  const pairs = GOODS.flatMap((mine) => GOODS.map((theirs) => ({ mine, theirs })));
  return pairs.find(({ mine, theirs }) => mine !== theirs && held(first, mine) > 1 && held(second, theirs) > 1);
}

/** Plays on until it is the first player's turn, and there is a swap to be had with the second. */
async function readyToSwap(first: Player, second: Player, ...others: Player[]) {
  await first.startWith([second, ...others]);
  const ready = () => first.may("end_turn") && swapBetween(first, second) !== undefined;
  await fastForward([first, second, ...others], hoard, ready);
  return swapBetween(first, second) ?? { mine: "", theirs: "" };
}

test("an offer goes to some only, and is countered from a phone", async ({ person }) => {
  const [ann, bob, cy] = [await person("Ann"), await person("Bob", PHONE), await person("Cy")];
  const { mine, theirs } = await readyToSwap(ann, bob, cy);
  const before = ann.hand;

  await ann.button("Trade").click();
  await pickTerms(ann, { [mine]: 1 }, { [theirs]: 1 });
  await expectAccessible(ann.page);
  await ann.button("To All").click();
  await ann.button("Cy", pickerOf(ann, "Offer to")).click();
  await expectAccessible(ann.page);
  await ann.button("Offer").click();
  await expect(offersOf(cy)).toBeVisible();
  await expect(offersOf(cy).getByRole("button")).toHaveCount(0);

  await bob.button("Counter").tap();
  await bob.button(`Get ${mine}`).tap();
  await expectAccessible(bob.page);
  await bob.button("Counter-offer to Ann").tap();

  const counter = ann.page.getByRole("listitem", { name: "Offer by Bob" });
  await expect(counter).toContainText("Bob counters");
  await ann.button(/^Accept: /, counter).dblclick();
  await expect(offersOf(ann)).toHaveCount(0);
  expect(held(ann, mine)).toBe((before[mine] ?? 0) - 2);
  expect(held(ann, theirs)).toBe((before[theirs] ?? 0) + 1);
});

test("asking for offers, an offer that cannot be paid, and refusing a player", async ({ person }) => {
  const [ann, bob] = [await person("Ann"), await person("Bob")];
  const { mine, theirs } = await readyToSwap(ann, bob);
  await ann.play({ type: "offer_trade", give: { [mine]: held(ann, mine) }, get: { [theirs]: 2 } });

  await ann.button("Trade").click();
  await pickTerms(ann, { [mine]: 1 }, {});
  await ann.button("Ask for offers").click();
  const invitation = offersOf(bob).filter({ hasText: "What do you offer?" });
  await expect(invitation.getByRole("button", { name: /^(Accept|Counter):/ })).toHaveText(["Counter"]);
  await bob.button(/^Counter: /, invitation).click();
  await pickTerms(bob, { [theirs]: 1 }, {});
  await bob.button("Counter-offer to Ann").click();
  await ann.button(/^Accept: /).click();

  // That trade took a card which Ann's first offer needed.
  await expect(bob.page.getByRole("log")).toContainText("Ann’s offer was withdrawn");
  await expect(offersOf(bob)).toHaveCount(0);

  const offer = { type: "offer_trade", give: { [mine]: 1 }, get: { [theirs]: 1 } } as const;
  const declined = ann.page.getByRole("img", { name: "Bob declined" });
  await ann.play(offer);
  await bob.button("Refuse all offers from Ann").click();
  await expect(declined).toHaveCount(1);
  await ann.play(offer);
  await expect(declined).toHaveCount(2);
  await expect(offersOf(bob)).toHaveCount(0);

  await bob.button("Menu").click();
  await bob.button("Offers").click();
  await bob.page.getByRole("checkbox", { name: "Offers from Ann" }).click();
  await expect(bob.page.getByRole("checkbox", { name: "Offers from Ann" })).toBeChecked();
  await bob.page.keyboard.press("Escape");
  await ann.play(offer);
  await expect(bob.button(/^Decline/)).toHaveCount(1);
});

test("two bank trades go in one tap, and come back one by one", async ({ person }) => {
  const [ann, bob] = [await person("Ann", PHONE), await person("Bob")];
  await ann.startWith([bob], { options: { discard_limit: 12 } });
  const lots = () =>
    entriesOf(ann.hand).flatMap(([good, count]) => {
      const rate = entriesOf(ann.view.players[0]?.rates).find(([name]) => name === good)?.[1] ?? count + 1;
      return Array<string>(Math.floor(count / rate)).fill(good);
    });
  const wanted = () => entriesOf(ann.view.bank).find(([good, count]) => count > 1 && !lots().includes(good))?.[0];
  await fastForward([ann, bob], hoard, () => ann.may("trade_bank") && lots().length > 1 && wanted() !== undefined);
  const [before, [first, second], get = ""] = [ann.hand, lots(), wanted()];
  const { sent } = ann.wire;

  await ann.button("Trade").tap();
  await pickTerms(ann, { [first ?? ""]: 1, [second ?? ""]: 1 }, { [get]: 2 });
  await expectAccessible(ann.page);
  expect(ann.wire.sent).toBe(sent);
  await ann.button(new RegExp(`^Bank: .* for 2 ${get}$`)).tap();
  await until(() => held(ann, get) === (before[get] ?? 0) + 2, "both trades are made");

  const trades = bob.page.getByRole("log").getByText("gave the bank");
  await expect(trades).toHaveCount(2);
  for (const left of [1, 0]) {
    await bob.expectToast(/^Ann took a move back\.$/, () => ann.page.keyboard.press("u"));
    await expect(trades).toHaveCount(left);
    await until(() => held(ann, get) === (before[get] ?? 0) + left, "a trade is taken back");
    await ann.atTable();
  }

  expect(total(ann.hand)).toBe(total(before));
  // The move before the trades was the roll, which cannot be undone.
  await expect(ann.button("Undo")).toHaveCount(0);
});

test("a settlement can be taken back after a restart, until the turn has passed", async ({ person, server }) => {
  const ann = await person("Ann");
  await againstOneBot(ann);
  const log = ann.page.getByRole("log");
  await ann.play(hoard(ann));
  await expect(log).toContainText("Ann built a settlement");

  await server.kill();
  await expect(ann.page.getByText("Reconnecting")).toBeVisible();
  await server.start();
  await expect(ann.page.getByText("Reconnecting")).toBeHidden();
  await ann.button("Undo").dblclick();
  await expect(log).not.toContainText("Ann built a settlement");
  await ann.page.reload();
  await expect(ann.page.getByRole("status", { name: "What happens now" })).toContainText("Place your settlement");
  await expect(log).not.toContainText("Ann built");

  await ann.play(hoard(ann));
  await ann.play(hoard(ann));
  await expect(log).toContainText("Ann built a road");
  await expect(ann.button("Undo")).toHaveCount(0);
});
