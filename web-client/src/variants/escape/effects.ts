import { knock, type Note, SOUNDS } from "../../sound/sounds";
import type { Variant } from "../../table/model/types";
import { escapeOf } from "./looks";

const HOOVES = [0, 0.1, 0.19, 0.42, 0.52, 0.61].flatMap((at, beat) => knock(at, beat % 3 === 2 ? 140 : 190));

const LIFT_OFF: Note[] = [
  { at: 0, length: 2.4, pitch: 120, to: 2400, wave: "noise", volume: 0.9 },
  { at: 0, length: 2.4, pitch: 55, to: 440, wave: "sawtooth", volume: 0.08 },
  ...SOUNDS.win.map((note) => ({ ...note, at: note.at + 1.2 })),
];

export const effects: Variant["effects"] = {
  networks_joined: () => ({ sound: SOUNDS.award }),
  card_given: ({ seat, to, resource }) => ({
    sound: SOUNDS.trade,
    flights: [{ from: seat, to, cards: { [resource]: 1 } }],
  }),
  horseman_rode: () => ({ sound: HOOVES }),
  disaster_rolled: ({ resource }) => ({ sound: resource && SOUNDS.danger }),
  number_collapsed: ({ hexes }) => ({ sound: hexes.length > 0 ? SOUNDS.crash : undefined }),
  ship_stocked: ({ seat, resource }, table) => {
    const ship = table.view.board.hexes.find(({ terrain }) => terrain === "starship")?.at ?? "bank";
    const cards = { [resource]: escapeOf(table).hold_size };
    return { sound: SOUNDS.award, glow: [ship], flights: [{ from: seat, to: ship, cards }] };
  },
  game_over: ({ winners }) => ({ sound: winners.length > 0 ? LIFT_OFF : SOUNDS.lose }),
};
