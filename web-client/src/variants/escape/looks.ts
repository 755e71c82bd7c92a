/** The names and pictures of Escape's things, and its part of the view. */
import type { TerrainLook } from "../../board/Island";
import type { EscapeViewExtra } from "../../protocol/generated";
import type { Table } from "../../table/table";
import { cards as classicCards } from "../classic/looks";
import type { CardLook, Look } from "../variant";
import { Blight, CaveIn, Collapse, Disease, Doom, FailedHarbor, Famine, Flood, Horseman, LaunchPad } from "./art";

export function escapeOf({ view }: Table): EscapeViewExtra {
  if (view.extra?.type !== "escape_view") throw new Error("This is no game of Escape.");
  return view.extra;
}

export const starship: TerrainLook = { name: "starship", color: "#6d7aa6", ground: "#4d5678", Picture: LaunchPad };
export const horseman: Look = { name: "Horseman", art: Horseman };

/** By the resource that each one strikes, in the order of the die. */
export const DISASTERS: Record<string, Look> = {
  lumber: { name: "Blight", art: Blight },
  brick: { name: "Flood", art: Flood },
  grain: { name: "Famine", art: Famine },
  wool: { name: "Disease", art: Disease },
  ore: { name: "Cave-in", art: CaveIn },
};

export function disasterLook(resource: string): Look {
  return DISASTERS[resource] ?? { name: "Disaster", art: Doom };
}

export const OMENS = {
  harbors: { name: "Harbours fail", art: FailedHarbor },
  collapse: { name: "Collapse", art: Collapse },
  end: { name: "The end", art: Doom },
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

const NEEDED = "The starship can't leave without it. Play it at any time on your turn, even straight after buying it.";
const USELESS = "Of no use to people who are leaving.";

export const cards = {
  knight: { ...classicCards.knight, moves: [] },
  monopoly: { ...classicCards.monopoly, moves: [] },
  library: { ...classicCards.library, help: NEEDED, moves: ["play_library"] },
  university: { ...classicCards.university, help: NEEDED, moves: ["play_university"] },
  market: { ...classicCards.market, help: USELESS },
  chapel: { ...classicCards.chapel, help: USELESS },
  great_hall: { ...classicCards.great_hall, help: USELESS },
} satisfies Record<string, CardLook>;

export function isPlayed(card: (typeof MANUALS)[number], { view }: Table): boolean {
  return view.players.some(({ played }) => played[card]);
}
