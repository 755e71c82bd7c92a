import type { TerrainLook } from "../../board/Island";
import { Nugget } from "../classic/specialRules";
import { FogBank, GOLD_FIELD } from "./art/terrain";
import { words } from "./wording";

export const theme = { "--sea": "#1c86b8", "--sea-deep": "#0d4a78", "--shallows": "#7fe6dc" };

export const terrains = {
  gold: { ...GOLD_FIELD, name: words.terrains.gold, sign: { name: words.goldSign, art: Nugget } },
  fog: { name: words.terrains.fog, color: "#dfe7ee", ground: "#c3cfdb", Picture: FogBank },
  sea: { name: words.terrains.sea, color: theme["--sea"], ground: theme["--sea"], Picture: () => null },
} satisfies Record<string, TerrainLook>;
