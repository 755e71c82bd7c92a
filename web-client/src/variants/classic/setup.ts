import type { Options } from "../../protocol/types";
import type { VariantSetup } from "../variantSetup";

export default { preselected: { extra_building: "paired" } } satisfies VariantSetup;

/** Whether these house rules have the phase in which everyone may build after each turn. */
export function hasBuildingPhase({ extra_building }: Options): boolean {
  return extra_building === "special_phase";
}
