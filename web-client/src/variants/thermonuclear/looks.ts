import type { TerrainLook } from "../../board/Island";
import { terrains } from "../classic/looks";
import { UraniumMountains } from "./art";

/** The colours suggest dusk. */
export const theme = {
  "--sea": "#2f6670",
  "--sea-deep": "#14262f",
  "--shallows": "#8fd6b4",
  "--sand": "#dfd2a4",
  "--cliff": "#a38f63",
};

export const mountains: TerrainLook = { ...terrains.mountains, Picture: UraniumMountains };
