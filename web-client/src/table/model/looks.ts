/** Looks up a variant's names and art, with a plain stand-in for anything that it does not describe. */
import { DevelopmentCard, Star } from "../../art/cards";
import { ResourceCards } from "../../art/goods";
import type { TerrainLook } from "../../board/Island";
import { humanize } from "../../wording/shell";
import type { AwardLook, CardLook, GoodLook, ScoreLook, Table } from "./types";

export function goodLook(good: string, { variant }: Pick<Table, "variant">): GoodLook {
  return variant.goods[good] ?? { name: good, art: ResourceCards, color: "#bfe3f5" };
}

export function cardLook(card: string, { variant }: Table): CardLook {
  return variant.cards[card] ?? { name: humanize(card), art: DevelopmentCard, help: "" };
}

export function awardLook(award: string, { variant }: Table): AwardLook {
  return variant.awards[award] ?? { name: humanize(award), art: Star };
}

export function scoreLook(part: string, table: Table): ScoreLook {
  return table.variant.scores[part] ?? awardLook(part, table);
}

export function terrainLook(terrain: string, { variant }: Pick<Table, "variant">): TerrainLook {
  return variant.terrains[terrain] ?? { name: terrain, color: "#cfc8ba", ground: "#b9b1a1", Picture: () => null };
}

/** The resources that a player may pick for free. */
export function plainResourcesOf(table: Table): string[] {
  return resourcesOf(table).filter((good) => !goodLook(good, table).neverFree);
}

/** The goods that are cards in the hand, in its order. */
export function resourcesOf({ variant }: Table): string[] {
  return Object.keys(variant.goods).filter((good) => !variant.goods[good]?.faceUp);
}
