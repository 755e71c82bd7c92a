import type { Variant } from "../table/model/types";

/** Returns `base` with `changes` applied. Fields that are records are merged entry by entry. */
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
    headlines: { ...base.headlines, ...changes.headlines },
    moves: { ...base.moves, ...changes.moves },
    endings: { ...base.endings, ...changes.endings },
    // The variant's own hints come first, and replace the base's hints of the same name.
    hints: { ...changes.hints, ...base.hints, ...changes.hints },
  };
}
