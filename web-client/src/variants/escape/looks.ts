/** The names and pictures of Escape's things, and its part of the view. */
import type { TerrainLook } from "../../board/Island";
import type { EscapeViewExtra } from "../../protocol/generated";
import type { CardLook, Look, Table } from "../../table/model/types";
import { cards as classicCards } from "../classic/looks";
import { Blight, CaveIn, Collapse, Disease, Doom, FailedHarbor, Famine, Flood, Horseman, LaunchPad } from "./art";
import { words } from "./wording";

export function escapeOf({ view }: Pick<Table, "view">): EscapeViewExtra {
  if (view.extra?.type !== "escape_view") throw new Error("This is no game of Escape.");
  return view.extra;
}

export const starship: TerrainLook = { name: words.starship, color: "#6d7aa6", ground: "#4d5678", Picture: LaunchPad };
export const horseman: Look = { name: words.horseman, art: Horseman };

/** The disasters, keyed by the resource that each one strikes, in the order of the die's faces. */
export const DISASTERS: Record<string, Look> = {
  lumber: { name: words.disasters.lumber, art: Blight },
  brick: { name: words.disasters.brick, art: Flood },
  grain: { name: words.disasters.grain, art: Famine },
  wool: { name: words.disasters.wool, art: Disease },
  ore: { name: words.disasters.ore, art: CaveIn },
};

export function disasterLook(resource: string): Look {
  return DISASTERS[resource] ?? { name: words.disaster, art: Doom };
}

export const OMENS = {
  harbors: { name: words.omens.harbors, art: FailedHarbor },
  collapse: { name: words.omens.collapse, art: Collapse },
  end: { name: words.omens.end, art: Doom },
} satisfies Record<string, Look>;

/** What happens when the Horseman reaches a round. */
export function omensOf(round: number, game: EscapeViewExtra): Look[] {
  return [
    ...(round === game.harbors_fail ? [OMENS.harbors] : []),
    ...(game.collapse_rounds.includes(round) ? [OMENS.collapse] : []),
    ...(round === game.last_round + 1 ? [OMENS.end] : []),
  ];
}

export const MANUALS = ["library", "university"] as const;

export const cards = {
  knight: { ...classicCards.knight, moves: [] },
  monopoly: { ...classicCards.monopoly, moves: [] },
  library: { ...classicCards.library, help: words.manual, moves: ["play_library"] },
  university: { ...classicCards.university, help: words.manual, moves: ["play_university"] },
  market: { ...classicCards.market, help: words.blank },
  chapel: { ...classicCards.chapel, help: words.blank },
  great_hall: { ...classicCards.great_hall, help: words.blank },
} satisfies Record<string, CardLook>;

export function isPlayed(card: (typeof MANUALS)[number], { view }: Table): boolean {
  return view.players.some(({ played }) => played[card]);
}
