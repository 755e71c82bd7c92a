import type { VariantSetup } from "../variantSetup";

export default { preselected: { extra_building: "paired" } } satisfies VariantSetup;
