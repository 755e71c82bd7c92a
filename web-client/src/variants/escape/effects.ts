import { knock, type Note, SOUNDS } from "../../sound/sounds";
import type { Table, Variant } from "../../table/model/types";
import type { Layer } from "../extend";

const HOOVES = [0, 0.1, 0.19, 0.42, 0.52, 0.61].flatMap((at, beat) => knock(at, beat % 3 === 2 ? 140 : 190));

const LIFT_OFF: Note[] = [
  { at: 0, length: 2.4, pitch: 120, to: 2400, wave: "noise", volume: 0.9 },
  { at: 0, length: 2.4, pitch: 55, to: 440, wave: "sawtooth", volume: 0.08 },
  ...SOUNDS.win.map((note) => ({ ...note, at: note.at + 1.2 })),
];

function starshipHex({ view }: Table): string {
  return view.board.hexes.find(({ terrain }) => terrain === "starship")?.at ?? "bank";
}

export const effects: Variant["effects"] = {
  networks_joined: () => ({ sound: SOUNDS.award }),
  card_given: () => ({ sound: SOUNDS.trade }),
  horseman_rode: () => ({ sound: HOOVES }),
  disaster_rolled: ({ resource }) => ({ sound: resource && SOUNDS.danger }),
  number_collapsed: ({ hexes }) => ({ sound: hexes.length > 0 ? SOUNDS.crash : undefined }),
  ship_stocked: (_, table) => ({ sound: SOUNDS.award, glow: [starshipHex(table)] }),
  game_over: ({ winners }) => ({ sound: winners.length > 0 ? LIFT_OFF : SOUNDS.lose }),
};

/** The cargo is a payment to the bank, but it is shown flying into the starship. */
export const flights: Layer["flights"] = (transfer, events, table) => {
  const [from, , cards, cause] = transfer;
  const isCargo = cause === "payment" && events.some(({ type }) => type === "ship_stocked");
  if (isCargo && from !== null && typeof cards !== "number") return [{ from, to: starshipHex(table), cards }];
  return undefined;
};
