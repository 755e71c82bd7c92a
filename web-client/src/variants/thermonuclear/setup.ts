import type { VariantSetup } from "../variantSetup";

export default { preselected: { round_limit: 30 } } satisfies VariantSetup;
