/**
 * Everything on the table that the guide points at, as CSS selectors.
 *
 * A move takes several taps, so its selectors are listed from the last tap to the first. The guide points at the first
 * one that is in sight, and so follows the learner through a form without knowing its state.
 */
import { spotAt } from "../table/board/Spots";

export type Targets = readonly string[];

const USABLE = ":not([aria-disabled])";

const button = (type: string) => `[data-move="${type}"]`;
const inSheet = (selector: string) => `dialog ${selector}${USABLE}`;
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
  discard: (goods: readonly string[]) => [
    inSheet(button("discard")),
    ...goods.map((good) => inSheet(`[data-give="${good}"]`)),
    button("discard"),
  ],
  trade: (type: "trade_bank" | "offer_trade", give: string, get: string, cards = 1) => [
    ...Array.from({ length: cards - 1 }, (_, more) => inSheet(`[data-give="${give}"][data-count="${more + 1}"]`)),
    inSheet(button(type)),
    `dialog:not(:has([data-want]:not([data-count="0"]))) [data-want="${get}"]`,
    inSheet(`[data-give="${give}"][data-count="0"]`),
    `.hand [data-good="${give}"]`,
  ],
} as const;

/** What to tap when a sheet that the lesson has no use for hides its target. */
export const CLOSE_SHEET = "dialog[data-sheet] > header > button:last-child";
