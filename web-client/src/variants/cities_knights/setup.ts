import type { VariantSetup } from "../variantSetup";

export default {
  preselected: { extra_building: "paired" },
  // A sea map lays out its own islands.
  ruledOut: ({ map = "none" }) => (map === "none" ? [] : ["layout"]),
  pointsOn: ({ points }) => (points ? points + 2 : 13),
} satisfies VariantSetup;
