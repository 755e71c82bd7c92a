/**
 * The first release stored views that do not state the harbours' rates, and a review shows a view as it was stored.
 * These are the rates that held in those games. They are history, so they must not follow a change of the rules.
 */
import type { HarborRates } from "./generated";

export const OLDER_HARBOR_RATES: HarborRates = { any: 3, lumber: 2, brick: 2, wool: 2, grain: 2, ore: 2 };
