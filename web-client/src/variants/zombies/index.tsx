import "./zombies.css";
import { placeInWords } from "../../table/text/phrases";
import classic from "../classic";
import { cards, terrains } from "../classic/looks";
import { extend } from "../extend";
import { Graveyard } from "./art";
import { effects } from "./effects";
import { Hordes, Threats } from "./Hordes";
import { headlines } from "./headlines";
import { endings, hints, prompts, sentences } from "./logText";
import { guard, moves } from "./moves";
import { hordeOn } from "./outlook";
import { SevenCosts, Status } from "./Status";
import { words } from "./wording";

export default extend(classic, {
  theme: {
    "--sea": "#463a66",
    "--sea-deep": "#1b1530",
    "--shallows": "#9fd68a",
    "--sand": "#cfc7a6",
    "--cliff": "#80755e",
    "--glass": "rgb(20 14 38 / 62%)",
  },
  terrains: {
    desert: { ...terrains.desert, name: words.graveyard, color: "#9d97a8", ground: "#7f7a8c", Picture: Graveyard },
  },
  cards: { knight: { ...cards.knight, help: words.knight } },
  UnderPieces: Hordes,
  OverPieces: Threats,
  describe(place, table) {
    const horde = hordeOn(place, table);
    return horde && words.hordeOn(horde.size, placeInWords(place, table));
  },
  Status,
  Badges: SevenCosts,
  prompts,
  sentences,
  headlines,
  effects,
  moves,
  guard,
  endings,
  hints,
});
