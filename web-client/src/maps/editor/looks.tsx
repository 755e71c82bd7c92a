/** The names and pictures of what a map can hold. Most are the games' own. */
import { AnyGood } from "../../art/goods";
import { type Art, Icon } from "../../art/Icon";
import { NumberToken, type TerrainLook, Tile } from "../../board/Island";
import { goods, terrains as landTerrains } from "../../variants/classic/looks";
import { terrains as seaTerrains } from "../../variants/seafarers/looks";
import { Chance, DealtLand, Ripples } from "./art";
import { type PoolId, poolLetter } from "./model/pools";
import { words } from "./wording";

const TERRAINS: Record<string, TerrainLook> = {
  ...landTerrains,
  ...seaTerrains,
  // In a game the sea has no tile. Here it must stand out from where there is nothing.
  sea: { name: seaTerrains.sea.name, color: "#3aa5d6", ground: "#3aa5d6", Picture: Ripples },
};

/** Paler than any terrain. Each pool also has its letter. */
const POOL_TINTS = [
  { color: "#cfdcb4", ground: "#bccd9d" },
  { color: "#dccbe8", ground: "#cab4db" },
  { color: "#f3cfc6", ground: "#e8b8ac" },
  { color: "#b9e0dc", ground: "#9fd0cb" },
  { color: "#ddd3c2", ground: "#cbbea8" },
];

const REGION_COLORS = ["#ff7ab8", "#ffa63d", "#b993ff", "#3fe0c5", "#f4f15a", "#7fb2ff"];

export const regionColor = (region: number) => REGION_COLORS[region % REGION_COLORS.length];

export function terrainLook(terrain: string | undefined, pool = 0): TerrainLook {
  const tint = POOL_TINTS[pool % POOL_TINTS.length] ?? landTerrains.desert;
  return TERRAINS[terrain ?? ""] ?? { ...tint, name: terrain ?? words.dealtLand, Picture: DealtLand };
}

export function tradeLook(trade: string | undefined): { name: string; art: Art } {
  if (!trade) return { name: words.dealtHarbor, art: Chance };
  const good = (goods as Record<string, { name: string; art: Art }>)[trade];
  return { name: words.harborFor(good?.name), art: good?.art ?? AnyGood };
}

export const poolName = (id: PoolId) => (typeof id === "number" ? words.pool(poolLetter(id)) : words.otherPools[id]);

export function TileIcon({ terrain, pool }: { terrain?: string; pool?: number }) {
  return (
    <Icon>
      <g transform="scale(.25)">
        <Tile hex="0,0" look={terrainLook(terrain, pool)} />
      </g>
    </Icon>
  );
}

export function TokenIcon({ number }: { number: number }) {
  return (
    <Icon>
      <g transform="scale(.6) translate(0 -30)">
        <NumberToken hex="0,0" number={number} />
      </g>
    </Icon>
  );
}
