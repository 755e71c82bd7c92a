import type { Event } from "../../protocol/generated";
import { knock, type Note, SOUNDS, tune } from "../../sound/sounds";
import type { Table, Variant } from "../../table/model/types";
import type { Layer } from "../extend";
import { goldFieldsOf } from "./sea";

const SPLASH: Note[] = [...knock(0, 220), { at: 0.06, length: 0.4, pitch: 2200, to: 500, wave: "noise", volume: 0.4 }];

const WIND: Note[] = [
  { at: 0, length: 0.45, pitch: 400, to: 1300, wave: "noise", volume: 0.4 },
  { at: 0.35, length: 0.55, pitch: 1300, to: 450, wave: "noise", volume: 0.3 },
];

const CANNON: Note[] = [0, 0.32].flatMap((at): Note[] => [
  { at, length: 0.4, pitch: 95, to: 38, wave: "sine", volume: 0.55 },
  { at, length: 0.25, pitch: 500, to: 110, wave: "noise", volume: 0.7 },
]);

const SHIPS_BELL = tune([15, 15], 0.22, 0.9, "sine", 0.22).map((note) => ({ ...note, at: note.at + 0.3 }));
const COINS = tune([24, 29, 27, 31], 0.06, 0.2, "triangle", 0.13);

export const effects: Variant["effects"] = {
  ship_built: ({ edge }) => ({ placed: edge, sound: SPLASH }),
  ship_moved: ({ to }) => ({ placed: to, sound: WIND }),
  pirate_moved: () => ({ sound: CANNON }),
  fog_lifted: ({ terrain }) => ({ sound: terrain === "sea" ? WIND : SHIPS_BELL }),
  gold_picked: () => ({ sound: COINS }),
  island_settled: () => ({ sound: SOUNDS.award }),
};

/** The gold field that a seat's pick is for: one that it has just found, or its own with the number last rolled. */
function mineOf(seat: number, table: Table): string | undefined {
  const cause = table.log
    .flatMap(({ events }) => events)
    .findLast((event) => event.type === "rolled" || (event.type === "fog_lifted" && event.terrain === "gold"));
  if (cause?.type === "fog_lifted") return cause.hex;
  const rolled = cause?.type === "rolled" ? cause.dice.first + cause.dice.second : undefined;
  const fields = goldFieldsOf(seat, table);
  return (fields.find(({ number }) => number === rolled) ?? fields[0])?.at;
}

function sourceOf(event: Event, table: Table): string | undefined {
  if (event.type === "fog_lifted") return event.hex;
  return event.type === "gold_picked" ? mineOf(event.seat, table) : undefined;
}

/** The bank pays for gold and for a discovery, but the cards are shown coming from the hex. */
export const flights: Layer["flights"] = ([from, to, cards], events, table) => {
  if (from !== null || to === null || typeof cards === "number") return undefined;
  const source = events.map((event) => sourceOf(event, table)).find(Boolean);
  return source ? [{ from: source, to, cards }] : undefined;
};
