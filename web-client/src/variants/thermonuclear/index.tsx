import "./war.css";
import { Robber } from "../../art/pieces";
import { useTable } from "../../table/model/context";
import { may } from "../../table/model/moves";
import type { Stat, Table } from "../../table/model/types";
import classic from "../classic";
import { cards, goods } from "../classic/looks";
import { words as classicWords } from "../classic/wording";
import { extend } from "../extend";
import { Arsenal, Missile, Terrorist, Thermonuclear, Uranium } from "./art";
import { effects } from "./effects";
import { endings } from "./endings";
import { floodGuard } from "./flood";
import { headlines } from "./headlines";
import { hints, prompts, sentences } from "./logText";
import { mountains, theme } from "./looks";
import { Fallout, Sky, SunkenLand, WarPiece } from "./marks";
import { moves } from "./moves";
import { Status } from "./Status";
import { FIRE_KEY } from "./salvo/SalvoForm";
import { isClassicGame, warOf } from "./war";
import { words } from "./wording";
import { words as news } from "./wording/news";

function RobberOrTerrorist() {
  return isClassicGame(useTable()) ? <Robber /> : <Terrorist />;
}

function arsenalOf(seat: number, table: Table): Stat[] {
  const { era, arsenals, largest_arsenal } = warOf(table);
  const arsenal = arsenals[seat];
  if (era !== "armageddon" || !arsenal) return [];
  const largest = largest_arsenal === seat;
  const held = words.arsenal(arsenal.ready, arsenal.cap);
  const name = largest ? classicWords.holding(held, words.largestArsenal) : held;
  return [{ name, art: Missile, value: arsenal.missiles, flag: largest ? "award" : undefined }];
}

export default extend(classic, {
  theme,
  terrains: { mountains },
  goods: {
    ore: { ...goods.ore, name: words.uranium, art: Uranium },
    missile: { name: words.missile, plural: news.missiles, color: "#f0b93a", art: Missile, faceUp: true },
  },
  cards: {
    knight: { ...cards.knight, help: words.knight, moves: ["play_knight", "clean_up_hex"] },
    thermonuclear_missile: { ...words.thermonuclear, art: Thermonuclear, moves: ["launch_thermonuclear"] },
  },
  awards: { largest_arsenal: { name: words.largestArsenal, art: Arsenal } },
  scores: { other: { ...words.otherPoints, art: Arsenal } },
  robber: { ...words.terrorist, art: RobberOrTerrorist },

  Backdrop: SunkenLand,
  UnderPieces: Fallout,
  OverPieces: Sky,
  Piece: WarPiece,
  idle: (hex, table) =>
    isClassicGame(table) ? classic.idle(hex, table) : warOf(table).climate.irradiated.includes(hex.at),
  describe(place, table) {
    if (warOf(table).climate.irradiated.includes(place)) return words.aboutFallout;
    if (place === table.view.board.robber && !isClassicGame(table)) return words.aboutTerrorist;
    return undefined;
  },

  Status,
  stats: (seat, table) => [...classic.stats(seat, table), ...arsenalOf(seat, table)],
  prompts,
  sentences,
  headlines,
  effects,
  formerHexes: (event) =>
    event.type === "coast_flooded" ? event.hexes.map((at, index) => ({ at, ...event.tiles?.[index] })) : [],
  moves,
  formKeys: { [FIRE_KEY]: words.salvo.launchAimed },
  guard: (move, table) =>
    move.type === "end_turn" ? may(table, "declare_victory") && words.undeclared : floodGuard(move, table),
  hints,
  endings,
});
