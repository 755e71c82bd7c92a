import type { VariantSetup } from "../variantSetup";
import { bestUnder } from "./best";

export default { bestTurns: (options) => bestUnder(options)?.turns } satisfies VariantSetup;
