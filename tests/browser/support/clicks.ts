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

/** On a phone the offers lie over the buttons, and must be folded away first. */
async function reachButtons({ page }: Clicker) {
  const fold = page.getByRole("button", { name: "Hide the offers" });
  if (await fold.isVisible()) await fold.click();
}

async function tapAction(player: Clicker, name: string) {
  await reachButtons(player);
  await player.button(name).click();
}

/** Taps a move type's button, going through the development card that plays it if need be. */
export async function begin(player: Clicker, type: string) {
  const { page } = player;
  await reachButtons(player);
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

/** Taps cards in the trade sheet, one by one. */
export async function pickTerms(player: Clicker, give: Counts, get: Counts) {
  for (const { name } of oneByOne(give)) await dialogOf(player).locator(`[data-give="${name}"]`).click();
  for (const { name } of oneByOne(get)) await dialogOf(player).locator(`[data-want="${name}"]`).click();
}

async function trade(player: Clicker, { type, give, get }: { type: string; give: Counts; get: Counts }) {
  await tapAction(player, "Trade");
  await pickTerms(player, give, get);
  await dialogOf(player).locator(`[data-move="${type}"]`).click();
}

/** Taps a button of an offer, after unfolding the offers and opening its tile if need be. */
async function answer({ page }: Clicker, move: { type: string; offer: number; with?: number }) {
  const unfold = page.getByRole("button", { name: /^Show (the offer|\d+ offers)$/ });
  if (await unfold.isVisible()) await unfold.click();
  const offer = page.locator(`[data-offer="${move.offer}"]`);
  const button = offer.locator(move.with === undefined ? `[data-move="${move.type}"]` : `[data-with="${move.with}"]`);
  const tile = offer.getByRole("button", { name: /^Open: / });
  if ((await tile.isVisible()) && !(await button.isVisible())) await tile.click();
  await button.click();
}

export const classicClicks: Clicks = {
  roll: (player) => tapAction(player, "Roll"),
  end_turn: (player) => tapAction(player, "End turn"),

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

  async pick_gold(player, { type, cards }) {
    await pick(dialogOf(player), cards);
    await dialogOf(player).locator(`[data-move="${type}"]`).click();
  },
  async move_ship(player, move) {
    await begin(player, move.type);
    for (const place of [move.from, move.to]) await player.page.locator(`[data-place="${place}"]`).click();
    await player.button("Sail here").click();
  },

  trade_bank: trade,
  offer_trade: trade,
  accept_trade: answer,
  decline_trade: answer,
  cancel_trade: answer,
  confirm_trade: answer,

  async resign(player) {
    await player.button("Menu").click();
    await player.button("Resign").click();
    await player.button("Resign", player.page.getByRole("dialog", { name: "Are you sure?" })).click();
  },
};
