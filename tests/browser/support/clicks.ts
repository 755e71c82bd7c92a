/** How a move is made on the page. */
import type { Locator, Page } from "@playwright/test";
import { oneByOne } from "../../../web-client/src/protocol/counts";
import type { Move, View } from "../../../web-client/src/protocol/generated";
import type { Counts } from "../../../web-client/src/protocol/types";
import type { Wire } from "./wire";

/** The part of a player that making a move needs. */
export interface Clicker {
  page: Page;
  wire: Wire;
  view: View;
  button(name: string | RegExp, within?: Locator): Locator;
}

export type Clicks = {
  [Type in Move["type"]]?: (player: Clicker, move: Extract<Move, { type: Type }>) => Promise<void>;
};

/** Taps a move type's button, going through the development card that plays it if need be. */
export async function begin({ page }: Clicker, type: string) {
  const button = page.locator(`[data-move="${type}"]`);
  if ((await button.count()) === 0) await page.locator(`[data-plays~="${type}"]`).first().click();
  await button.first().click();
}

/** Plays a move that has no form of its own: clicks its spot or its button, and then its confirmation if it has one. */
export async function plainClicks(player: Clicker, move: Move) {
  const { page, wire } = player;
  const { corner, edge, hex } = move as { corner?: string; edge?: string; hex?: string };
  const place = corner ?? edge ?? hex;
  const choice = page.locator(`[data-choice='${JSON.stringify(move)}']`);
  if (!place) {
    const sent = wire.sent;
    await begin(player, move.type);
    const asked = await choice.isVisible();
    if (asked && wire.sent === sent) await choice.click();
    return;
  }
  const spot = page.locator(`[data-place="${place}"]`);
  const lit = (await spot.count()) > 0;
  if (lit) await spot.click();
  if (!lit || !(await choice.isVisible())) {
    if (lit) await player.button("Cancel").click();
    await begin(player, move.type);
    await spot.click();
  }
  await choice.click();
}

/** Taps cards in a picker, one by one. A game that renames a good passes its names. */
export async function pick(picker: Locator, cards: Counts, names: Record<string, string> = {}) {
  for (const { name } of oneByOne(cards)) {
    await picker.getByRole("button", { name: `Add ${names[name] ?? name}` }).click();
  }
}

const dialogOf = ({ page }: Clicker) => page.getByRole("dialog");
const onlyGood = (cards: Counts) => Object.keys(cards)[0];

function offerOf(player: Clicker, number: number): Locator {
  return player.page.locator(`[data-offer="${number}"]`);
}

export const classicClicks: Clicks = {
  roll: (player) => player.button("Roll").click(),
  end_turn: (player) => player.button("End turn").click(),

  async discard(player, { cards }) {
    await pick(dialogOf(player), cards);
    await player.button(/^Discard \(/, dialogOf(player)).click();
  },
  pick_resource: (player, { resource }) => player.button(`Get ${resource}`, dialogOf(player)).click(),
  async play_year_of_plenty(player, { type, cards }) {
    await begin(player, type);
    await pick(dialogOf(player), cards);
    await player.button("Take these cards").click();
  },

  async trade_bank(player, { give, get }) {
    await player.button("Trade").click();
    if (player.view.players.length > 1) await player.button("Bank", dialogOf(player)).click();
    await player.button(new RegExp(`^Give ${onlyGood(give)} `)).click();
    await player.button(`Get ${onlyGood(get)}`).click();
    await player.button(/^Trade /, dialogOf(player)).click();
    // Trading the last cards away may close the form by itself.
    await player.page.keyboard.press("Escape");
  },
  async offer_trade(player, { give, get }) {
    await player.button("Trade").click();
    await pick(player.page.getByRole("group", { name: "You give" }), give);
    await pick(player.page.getByRole("group", { name: "You get" }), get);
    await player.button("Make the offer").click();
  },
  accept_trade: (player, { offer }) => player.button("Accept", offerOf(player, offer)).click(),
  decline_trade: (player, { offer }) => player.button("Decline", offerOf(player, offer)).click(),
  cancel_trade: (player, { offer }) => player.button("Withdraw", offerOf(player, offer)).click(),
  async confirm_trade(player, move) {
    const name = await player.page.locator(".player").nth(move.with).getAttribute("aria-label");
    await player.button(`Trade with ${name}`, offerOf(player, move.offer)).click();
  },

  async resign(player) {
    await player.button("Menu").click();
    await player.button("Resign").click();
    await player.button("Resign", player.page.getByRole("dialog", { name: "Are you sure?" })).click();
  },
};
