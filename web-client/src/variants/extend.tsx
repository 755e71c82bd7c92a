/** Lays one game's changes over another's. */
import type { ComponentType } from "react";
import type { Flight, Panel, Variant } from "../table/model/types";

/** What a game or an expansion changes. Where its `flights` return nothing, those of the base hold. */
export interface Layer extends Partial<Omit<Variant, "flights">> {
  flights?(...transfer: Parameters<Variant["flights"]>): readonly Flight[] | undefined;
}

function stacked<Props extends object>(First?: ComponentType<Props>, Second?: ComponentType<Props>) {
  if (!First || !Second) return First ?? Second;
  return (props: Props) => (
    <>
      <First {...props} />
      <Second {...props} />
    </>
  );
}

/** One panel with the upper one's name. The lower one follows under its own. */
function joinedPanels(lower?: Panel, upper?: Panel): Panel | undefined {
  if (!lower || !upper) return lower ?? upper;
  const Body = () => (
    <>
      <upper.Body />
      <h3>{lower.name}</h3>
      <lower.Body />
    </>
  );
  return { ...upper, Body };
}

/** Asks both functions, and joins their answers if both have one. */
function both<Given extends unknown[], Answer>(
  first: ((...given: Given) => Answer) | undefined,
  second: ((...given: Given) => Answer) | undefined,
  join: (one: NonNullable<Answer>, other: NonNullable<Answer>) => Answer,
) {
  if (!first || !second) return first ?? second;
  return (...given: Given) => {
    const [one, other] = [first(...given), second(...given)];
    return one && other ? join(one, other) : one || other;
  };
}

/**
 * Returns `base` with a layer over it. Records are merged entry by entry. What is drawn, told or warned of is added to
 * the base's. Every other field is replaced.
 */
export function extend(base: Variant, layer: Layer): Variant {
  return {
    ...base,
    ...layer,
    theme: { ...base.theme, ...layer.theme },
    terrains: { ...base.terrains, ...layer.terrains },
    goods: { ...base.goods, ...layer.goods },
    cards: { ...base.cards, ...layer.cards },
    awards: { ...base.awards, ...layer.awards },
    scores: { ...base.scores, ...layer.scores },
    pieces: { ...base.pieces, ...layer.pieces },
    prompts: { ...base.prompts, ...layer.prompts },
    sentences: { ...base.sentences, ...layer.sentences },
    effects: { ...base.effects, ...layer.effects },
    headlines: { ...base.headlines, ...layer.headlines },
    keyEvents: [...(base.keyEvents ?? []), ...(layer.keyEvents ?? [])],
    moves: { ...base.moves, ...layer.moves },
    formKeys: { ...base.formKeys, ...layer.formKeys },
    endings: { ...base.endings, ...layer.endings },
    // The layer's own hints come first, and replace the base's hints of the same name.
    hints: { ...layer.hints, ...base.hints, ...layer.hints },

    Backdrop: stacked(base.Backdrop, layer.Backdrop),
    UnderPieces: stacked(base.UnderPieces, layer.UnderPieces),
    OverPieces: stacked(base.OverPieces, layer.OverPieces),
    Status: stacked(base.Status, layer.Status),
    Badges: stacked(base.Badges, layer.Badges),
    Panel: joinedPanels(base.Panel, layer.Panel),
    describe: both(base.describe, layer.describe, (one, other) => `${one} ${other}`),
    formerHexes: both(base.formerHexes, layer.formerHexes, (one, other) => [...one, ...other]),
    guard: both(base.guard, layer.guard, (one, other) => (
      <>
        {one} {other}
      </>
    )),
    flights: (...transfer) => layer.flights?.(...transfer) ?? base.flights(...transfer),
  };
}
