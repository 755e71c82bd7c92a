import type { Variant } from "../table/model/types";

/** A variant that is `base` but for `changes`. The tables are merged entry by entry. */
export function extend(base: Variant, changes: Partial<Variant>): Variant {
  return {
    ...base,
    ...changes,
    theme: { ...base.theme, ...changes.theme },
    terrains: { ...base.terrains, ...changes.terrains },
    goods: { ...base.goods, ...changes.goods },
    cards: { ...base.cards, ...changes.cards },
    awards: { ...base.awards, ...changes.awards },
    scores: { ...base.scores, ...changes.scores },
    prompts: { ...base.prompts, ...changes.prompts },
    sentences: { ...base.sentences, ...changes.sentences },
    effects: { ...base.effects, ...changes.effects },
    moves: { ...base.moves, ...changes.moves },
    endings: { ...base.endings, ...changes.endings },
    // Its own hints come first, and replace those of the same name.
    hints: { ...changes.hints, ...base.hints, ...changes.hints },
  };
}
