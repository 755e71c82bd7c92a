import "./solitaire.css";
import { DevelopmentCard } from "../../art/cards";
import { Dice } from "../../art/Die";
import { Robber } from "../../art/pieces";
import { cardLook } from "../../table/looks";
import { PlainForm } from "../../table/PlainForm";
import { Good, Named, Place } from "../../table/phrases";
import type { Table } from "../../table/table";
import { winnersOf } from "../../table/wordingOf";
import classic from "../classic";
import { cards } from "../classic/looks";
import { moves } from "../classic/moves";
import { Volcano } from "../classic/specialRules";
import { extend } from "../variant";
import { MoonlitRobber, RuinedHex } from "./art";
import { Marks } from "./Marks";
import { RobberPanel, RuinMeter } from "./panels";
import { Result } from "./Result";
import { Rules } from "./Rules";
import { devastationOf, threatened } from "./raid";
import { prompts, sentences, words } from "./wording";

function threatOf(table: Table) {
  const hex = threatened(table);
  return hex && words.threat(<Place at={hex} />);
}

function costOfFacing(table: Table) {
  const { resource_cards: held = 0, discard_limit: limit = held } = table.me ?? {};
  return (
    <>
      {words.faceHelp(held > limit)} {threatOf(table)}
    </>
  );
}

// Both answers to a 7 share one form.
const alarm = { name: words.robber, art: Robber, Form: PlainForm };

export default extend(classic, {
  mood: { "--sea": "#565aa8", "--sea-deep": "#25244f", "--shallows": "#b9b4f0", "--glass": "rgb(24 20 60 / 55%)" },
  cards: {
    knight: { ...cards.knight, help: words.knightHelp },
    monopoly: { ...cards.monopoly, help: words.monopolyHelp },
  },
  UnderPieces: Marks,
  describe: (place, table) => (devastationOf(table).destroyed.includes(place) ? words.destroyedHelp : undefined),
  Status: RuinMeter,
  Panel: { name: words.robber, art: MoonlitRobber, Body: RobberPanel },
  Rules,
  prompts,
  sentences,
  moves: {
    end_turn: { name: words.rollAgain, art: Dice, button: "main" },
    repel_robber: { ...alarm, button: "none", label: () => words.repel, warn: () => words.repelHelp },
    face_robber: {
      ...alarm,
      button: "main",
      urgent: true,
      label: () => words.face,
      warn: (_, table) => costOfFacing(table),
    },
    forfeit_card: {
      name: words.forfeit,
      help: words.forfeitHelp,
      art: DevelopmentCard,
      button: "main",
      urgent: true,
      asks: true,
      label: ({ card }, table) => words.giveUp(<Named look={cardLook(card, table)} />),
    },
    move_robber: { ...moves.move_robber, warn: (_, table) => threatOf(table) },
    play_monopoly: { ...moves.play_monopoly, label: ({ resource }) => words.rollFor(<Good good={resource} />) },
  },
  endings: {
    points: { title: winnersOf, text: () => words.saved, Body: Result },
    laid_waste: {
      title: () => words.laidWaste,
      text: (_, table) => words.laidWasteText(devastationOf(table).limit),
      art: RuinedHex,
      Body: Result,
    },
    wiped_out: { title: () => words.wipedOut, text: () => words.wipedOutText, art: Volcano, Body: Result },
    resigned: { title: () => words.resigned, text: () => words.resignedText, art: Robber, Body: Result },
  },
});
