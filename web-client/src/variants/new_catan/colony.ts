/** Reads New Catan's part of the view. */
import type { BenefitView, Extra, View } from "../../protocol/generated";

export type Colony = Extract<Extra, { type: "colony_view" }>;

export function colonyOf({ view }: { view: View }): Colony {
  if (view.extra?.type !== "colony_view") throw new Error("This is no game of New Catan.");
  return view.extra;
}

export function benefitAt(corner: string, table: { view: View }): BenefitView | undefined {
  return colonyOf(table).benefits.find((token) => token.corner === corner);
}
