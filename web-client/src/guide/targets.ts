/**
 * Everything on the table that the guide points at, as CSS selectors.
 *
 * A move takes several taps, so its selectors are listed from the last tap to the first. The guide points at the first
 * one that is in sight, and so follows the learner through a form without knowing its state.
 */
import { entriesOf } from "../protocol/counts";
import type { Counts } from "../protocol/types";
import { spotAt } from "../table/board/Spots";

export type Targets = readonly string[];

const USABLE = ":not([aria-disabled])";

const button = (type: string) => `[data-move="${type}"]`;
const inSheet = (selector: string) => `dialog ${selector}${USABLE}`;
const give = (good: string, picked: number) => inSheet(`[data-give="${good}"][data-count="${picked}"]`);
const upTo = (end: number) => Array.from({ length: end }, (_, index) => index);
const confirm = (type: string) => `[data-choice*='"${type}"']`;

export const sights = {
  /** The learner has the first seat. */
  me: [".player"],
  hand: [".hand"],
  prices: [".actions"],
  harbor: [".harbor"],
  offer: [".offer"],
  hex: (hex: string | undefined) => [`[data-hex="${hex}"]`],
  number: (hex: string | undefined) => [`[data-hex="${hex}"] ~ .token`],
} as const;

export const taps = {
  button: (type: string) => [button(type)],
  /** The move's button lights its spots again, if the learner has lit those of another. */
  spot: (type: string, place: string) => [confirm(type), spotAt(place), `.actions ${button(type)}`],
  onOffer: (type: string) => [button(type), ".show-offers"],
  buyCard: [confirm("buy_card"), `.actions ${button("buy_card")}`],
  playCard: (type: string) => [inSheet(button(type)), `.hand [data-plays~="${type}"]`],
  /** Each tap takes from the kind of which most is left. */
  discard: (hand: Counts) => [
    inSheet(button("discard")),
    ...entriesOf(hand)
      .flatMap(([good, held]) => upTo(held).map((picked) => ({ target: give(good, picked), left: held - picked })))
      .sort((a, b) => b.left - a.left)
      .map(({ target }) => target),
    button("discard"),
  ],
  /** The sheet can be sent with one card picked, so any further ones come first. */
  trade: (type: "trade_bank" | "offer_trade", given: string, wanted: string, cards = 1) => [
    ...upTo(cards - 1).map((more) => give(given, more + 1)),
    inSheet(button(type)),
    `dialog:not(:has([data-want]:not([data-count="0"]))) [data-want="${wanted}"]`,
    give(given, 0),
    `.hand [data-good="${given}"]`,
  ],
} as const;

/** What to tap when a sheet that the lesson has no use for hides its target. */
export const CLOSE_SHEET = "dialog[data-sheet] > header > button:last-child";
