/** This game's sounds, the pieces that it marks as just placed, and its flying cards. */
import { hexesAt } from "../../../board/geometry";
import { entriesOf } from "../../../protocol/counts";
import { knock, type Note, SOUNDS, tune } from "../../../sound/sounds";
import { terrainLook } from "../../../table/model/looks";
import type { Variant } from "../../../table/model/types";
import type { Layer } from "../../extend";
import { firstOf } from "./history";

const later = (seconds: number, notes: readonly Note[]) => notes.map((note) => ({ ...note, at: note.at + seconds }));

/** War drums, which grow louder as the ship comes closer. */
function drums(step: number): Note[] {
  const volume = 0.2 + step * 0.07;
  return [0, 0.2].map((at) => ({ at, length: 0.22, pitch: 150, to: 60, wave: "sine", volume }));
}

const STEEL: Note[] = [
  { at: 0, length: 0.16, pitch: 3000, to: 7000, wave: "noise", volume: 0.35 },
  ...later(0.1, tune([26, 33], 0, 0.4, "triangle", 0.07)),
];
const CLASH = [0, 0.17].flatMap((at) => later(at, [...knock(0, 700), ...tune([29, 35], 0, 0.22, "square", 0.04)]));
const HORN = tune([-19, -12], 0.3, 0.6, "sawtooth", 0.13);
const VICTORY = [...HORN, ...later(0.8, tune([-2, -2, 3, 10], 0.13, 0.45))];
const DEFEAT = [...HORN, ...later(0.8, tune([-14, -16, -21], 0.24, 0.6, "sawtooth", 0.11))];
const STEPS = [0, 0.13, 0.26].flatMap((at, index) => knock(at, index % 2 ? 150 : 190));
const MASONRY = [0, 0.16].flatMap((at) => knock(at, 170));
const BELLS = tune([15, 10, 12, 3, 15], 0.17, 0.9, "sine", 0.24);

export const effects: Variant["effects"] = {
  barbarians_advanced: ({ step }) => ({ sound: drums(step) }),
  barbarians_attacked: ({ catan_wins }) => ({ sound: catan_wins ? VICTORY : DEFEAT }),
  city_pillaged: () => ({ sound: SOUNDS.crash }),
  knight_built: ({ corner }) => ({ placed: corner, sound: SOUNDS.build }),
  knight_activated: () => ({ sound: STEEL }),
  knight_promoted: ({ corner }) => ({ placed: corner, sound: [...STEEL, ...later(0.15, tune([3, 10], 0.1, 0.3))] }),
  knight_moved: ({ to }) => ({ placed: to, sound: STEPS }),
  knight_displaced: () => ({ sound: CLASH }),
  knight_retreated: ({ to }) => ({ placed: to, sound: STEPS }),
  knight_deserted: () => ({ sound: STEPS }),
  knight_chased: () => ({ sound: STEEL }),
  wall_built: ({ corner }) => ({ placed: corner, sound: MASONRY }),
  city_improved: ({ level }) => ({ sound: tune([3, 5, 7, 10, 12, 15].slice(0, level + 1), 0.07, 0.3) }),
  metropolis_moved: ({ corner }) => (corner ? { placed: corner, sound: BELLS } : {}),
  progress_drawn: ({ seat }, table) => ({ sound: seat === table.seat ? SOUNDS.magic : undefined }),
  progress_stolen: () => ({ sound: SOUNDS.cards }),
  aqueduct_used: ({ resource }) => ({ sound: resource && SOUNDS.cards }),
  cards_passed: () => ({ sound: SOUNDS.cards }),
  harbor_answered: ({ swapped }) => ({ sound: swapped ? SOUNDS.trade : undefined }),
  ship_lost: () => ({ sound: SOUNDS.crash }),
};

/** The bank pays for Irrigation and Mining, but the cards are shown coming from the player's hexes. */
export const flights: Layer["flights"] = ([from, to, cards], events, table) => {
  const card = firstOf("card_played", events)?.card;
  if ((card !== "irrigation" && card !== "mining") || from !== null || to === null || typeof cards === "number")
    return undefined;
  const { settlements = [], cities = [] } = table.view.players[to] ?? {};
  const beside = [...settlements, ...cities].flatMap(hexesAt);
  return entriesOf(cards).flatMap(([good, count]) => {
    const sources = table.view.board.hexes.filter(
      ({ at, terrain }) => beside.includes(at) && terrainLook(terrain, table).good === good,
    );
    return Array.from({ length: count }, (_, index) => ({
      from: sources[index % sources.length]?.at ?? "bank",
      to,
      cards: { [good]: 1 },
    }));
  });
};
