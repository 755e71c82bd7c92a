import "./solitaire.css";
import { DevelopmentCard } from "../../art/cards";
import { Dice } from "../../art/Die";
import { Robber } from "../../art/pieces";
import { SOUNDS } from "../../sound/sounds";
import { PlainForm } from "../../table/actions/PlainForm";
import { cardLook } from "../../table/model/looks";
import type { Table } from "../../table/model/types";
import { Good, Named, Place } from "../../table/text/phrases";
import classic from "../classic";
import { awards, cards } from "../classic/looks";
import { moves } from "../classic/moves";
import { extend } from "../extend";
import { MoonlitRobber } from "./art";
import { headlines } from "./headlines";
import { endings, hints, prompts, sentences } from "./logText";
import { Marks } from "./Marks";
import { RobberPanel, RuinMeter } from "./panels";
import { devastationOf, holdsCard, threatened } from "./raid";
import { words } from "./wording";

function threatOf(table: Table) {
  const hex = threatened(table);
  return hex && words.threat(<Place at={hex} />);
}

function costOfFacing(table: Table) {
  const { resource_cards: held = 0, discard_limit: limit = held } = table.me ?? {};
  return (
    <>
      {words.faceHelp(held > limit, holdsCard(table))} {threatOf(table)}
    </>
  );
}

// The sound is delayed until the hex burns on screen. The delay matches `--fire` in solitaire.css.
const FIRE = SOUNDS.crash.map((note) => ({ ...note, at: note.at + 1.7 }));

const endTurn = { name: moves.end_turn.name, art: moves.end_turn.art };

// Both answers to a 7 share one form.
const alarm = { name: words.robber, art: Robber, Form: PlainForm };

export default extend(classic, {
  theme: { "--sea": "#565aa8", "--sea-deep": "#25244f", "--shallows": "#b9b4f0", "--glass": "rgb(24 20 60 / 55%)" },
  cards: {
    knight: { ...cards.knight, help: words.knightHelp },
    monopoly: { ...cards.monopoly, help: words.monopolyHelp },
  },
  awards: {
    longest_road: { ...awards.longest_road, rule: words.longestRoad },
    largest_army: { ...awards.largest_army, rule: words.largestArmy },
  },
  UnderPieces: Marks,
  describe: (place, table) => (devastationOf(table).destroyed.includes(place) ? words.destroyedHelp : undefined),
  Status: RuinMeter,
  Panel: { name: words.robber, art: MoonlitRobber, Body: RobberPanel },
  prompts,
  sentences,
  headlines,
  moves: {
    end_turn: {
      ...moves.end_turn,
      name: words.rollAgain,
      art: Dice,
      lookNow: (table) => (holdsCard(table) ? endTurn : undefined),
    },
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
  effects: {
    robber_repelled: () => ({ sound: SOUNDS.magic }),
    robber_rolled: () => ({ sound: SOUNDS.danger }),
    robber_departed: ({ destroyed }) => ({ sound: destroyed ? FIRE : undefined }),
  },
  formerHexes: (event) =>
    event.type === "robber_departed" && event.destroyed ? [{ at: event.hex, number: event.number }] : [],
  guard: ({ type }) => type === "resign" && words.resignWarning,
  endings,
  hints,
});
