import type { VariantSetup } from "../variantSetup";
import { bestUnder, withMap } from "./best";

export default { bestTurns: (options, map) => bestUnder(withMap(options, map))?.turns } satisfies VariantSetup;
