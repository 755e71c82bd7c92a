import "./war.css";
import { Robber } from "../../art/pieces";
import { type Table, useTable } from "../../table/table";
import classic from "../classic";
import { cards } from "../classic/looks";
import { extend, type Stat } from "../variant";
import { Arsenal, Missile, Terrorist, Thermonuclear, Uranium } from "./art";
import { endings } from "./endings";
import { mood, mountains } from "./looks";
import { Fallout, Sky, SunkenLand, WarPiece } from "./marks";
import { moves } from "./moves";
import { Rules } from "./Rules";
import { Status } from "./Status";
import { warOf } from "./war";
import { prompts, sentences } from "./wording";

const isClassic = (table: Table) => warOf(table).era === "classic_game";

function Villain() {
  return isClassic(useTable()) ? <Robber /> : <Terrorist />;
}

function arsenalOf(seat: number, table: Table): Stat[] {
  const { era, arsenals, largest_arsenal } = warOf(table);
  const arsenal = arsenals[seat];
  if (era !== "armageddon" || !arsenal) return [];
  const largest = largest_arsenal === seat;
  const name = `Missiles, ${arsenal.ready} ready, of at most ${arsenal.cap}${largest ? " (Largest Arsenal)" : ""}`;
  return [{ name, art: Missile, value: arsenal.missiles, flag: largest ? "award" : undefined }];
}

export default extend(classic, {
  mood,
  terrains: { mountains },
  goods: {
    ore: { name: "uranium", color: "#a9b6c9", art: Uranium },
    missile: { name: "missile", color: "#f0b93a", art: Missile, faceUp: true },
  },
  cards: {
    knight: {
      ...cards.knight,
      help: "Move the terrorist, or clean up an irradiated hex for one of its resource. It can also force a new roll of an attack on you.",
      moves: ["play_knight", "clean_up_hex"],
    },
    thermonuclear_missile: {
      name: "Thermo\u00adnuclear Missile",
      help: "Strikes a hex and all the land round it. It can also be part of an answer, whatever else you have played.",
      art: Thermonuclear,
      moves: ["launch_thermonuclear"],
    },
  },
  awards: { largest_arsenal: { name: "Largest Arsenal", art: Arsenal } },
  scores: { other: { name: "Arsenal, point cards", art: Arsenal } },
  robber: { name: "terrorist", art: Villain },

  Backdrop: SunkenLand,
  UnderPieces: Fallout,
  OverPieces: Sky,
  Piece: WarPiece,
  idle: (hex, table) =>
    isClassic(table) ? classic.idle(hex, table) : warOf(table).climate.irradiated.includes(hex.at),
  describe(place, table) {
    if (warOf(table).climate.irradiated.includes(place))
      return "Irradiated: it pays nothing until a knight cleans it up.";
    if (place === table.view.board.robber && !isClassic(table)) return "Nothing can be built beside the terrorist.";
    return undefined;
  },

  Status,
  stats: (seat, table) => [...classic.stats(seat, table), ...arsenalOf(seat, table)],
  Rules,
  prompts,
  sentences,
  effects: {
    missile_bought: ({ seat }) => ({ flights: [{ from: "bank", to: seat, cards: { missile: 1 } }] }),
    missiles_scrapped: ({ seat, count }) => ({ flights: [{ from: seat, to: "bank", cards: { missile: count } }] }),
    missile_stolen: ({ seat, victim }) => ({ flights: [{ from: victim, to: seat, cards: { missile: 1 } }] }),
  },
  moves,
  guard: ({ type }, { legal }) =>
    type === "end_turn" &&
    legal.some((move) => move.type === "declare_victory") &&
    "You lead by enough to declare victory. Unless you declare it now, you can’t win on your next turn. End your turn anyway?",
  endings,
});
