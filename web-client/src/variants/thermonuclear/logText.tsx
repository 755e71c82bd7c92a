/** The prompts, the log and the hints. */
import type { ReactNode } from "react";
import { type Art, Icon } from "../../art/Icon";
import { may } from "../../table/model/moves";
import type { Variant } from "../../table/model/types";
import { Everyone, Named, place, promptFor, Rolled, who } from "../../table/text/phrases";
import { say } from "../../wording/say";
import { words as common } from "../../wording/table";
import { hints as classicHints } from "../classic/hints";
import { robber } from "../classic/looks";
import { words as classic } from "../classic/wording";
import { Cloud, Dove, Flag, Missile, Terrorist, Thermonuclear, Thorn, Wave } from "./art";
import { isClassicGame } from "./war";
import { words } from "./wording";

const { log } = words;
const terrorist = (form: keyof typeof words.terrorist) => (
  <Named look={{ name: words.terrorist[form], art: Terrorist }} />
);
const aMissile = log.aMissile(<Named look={{ name: words.missile, art: Missile }} />);
const theThermonuclear = log.theThermonuclear(<Named look={{ ...words.thermonuclear, art: Thermonuclear }} />);

function headline(art: Art, text: ReactNode): ReactNode {
  return (
    <b>
      <Icon art={art} /> {text}
    </b>
  );
}

export const prompts: Variant["prompts"] = {
  robbing: ({ seat }, table) => promptFor(seat, table, classic.prompts.rob(robber.name)),
  civilizing: ({ seat }, table) => promptFor(seat, table, words.prompts.civilize),
  awaiting_armageddon: ({ seat }, table) => promptFor(seat, table, words.prompts.armageddon),
  taking_war_supplies: (_, { seat, view: { waiting } }) =>
    seat !== null && waiting.includes(seat)
      ? words.prompts.supplies
      : words.prompts.mustPick(<Everyone seats={waiting} />, waiting.length),
  launching_salvo: ({ seat }, table) => promptFor(seat, table, words.prompts.launch(may(table, "launch_"))),
  answering_salvo: ({ seat, against }, table) =>
    promptFor(seat, table, words.prompts.answer(who(against), may(table, "launch_"))),
  moving_terrorist: ({ seat }, table) => promptFor(seat, table, classic.prompts.rob(words.terrorist.inflected)),
  choosing_sabotage: ({ seat }, table) => promptFor(seat, table, words.prompts.sabotage),
  resisting_sabotage: ({ attack }, table) =>
    promptFor(attack.victim, table, words.prompts.resist(attack.target, may(table, "force_reroll"))),
  aiming_stolen_missile: ({ seat }, table) => promptFor(seat, table, words.prompts.aim),
};

export const sentences: Variant["sentences"] = {
  robber_moved: ({ seat, hex }) => classic.log.moved(who(seat), <Named look={robber} />, place(hex)),
  classic_game_won: ({ seat, points }) => log.classicWon(who(seat), points),
  armageddon_began: () => headline(Cloud, log.armageddon),
  point_cards_shown: ({ seat, count }) => log.shown(who(seat), count),

  missile_bought: ({ seat }) => classic.log.bought(who(seat), aMissile),
  missiles_scrapped: ({ seat, count }) => log.scrapped(who(seat), count),
  missile_launched: ({ seat, hex, kind, against }) => {
    const weapon = kind === "thermonuclear" ? theThermonuclear : aMissile;
    return against === undefined
      ? log.launched(who(seat), weapon, place(hex))
      : log.answered(who(seat), who(against), weapon, place(hex));
  },
  fire_held: ({ seat }) => log.heldFire(who(seat)),
  missile_struck: ({ seat, hex, kind }) => say`${<Icon art={Cloud} />} ${log.struck(who(seat), kind, place(hex))}`,
  missile_fell_in_sea: ({ seat }) => log.fellInSea(who(seat)),
  blast_rolled: ({ seat, city, die, hit }) => say`${<Rolled dice={die} />} ${log.blast(who(seat), city, hit)}`,
  hex_cleaned_up: ({ seat, hex }) => log.cleanedUp(who(seat), place(hex)),

  coast_flooded: () => headline(Wave, log.flooded),
  wrath_awoke: () => headline(Thorn, log.wrathAwoke),
  wrath_struck: ({ hexes }) => (
    <>
      {headline(Thorn, log.wrathStruck)}
      {hexes.map((hex, index) => (
        <span key={hex}>
          {index > 0 ? common.and : " "}
          {place(hex)}
        </span>
      ))}
    </>
  ),
  pieces_swept_away: (event) => {
    const kinds = (["roads", "settlements", "cities"] as const).filter((kind) => event[kind].length > 0);
    return log.lost(who(event.seat), kinds.map((kind) => log[kind](event[kind].length)).join(", "));
  },

  terrorist_moved: ({ seat, hex }) => classic.log.moved(who(seat), terrorist("inflected"), place(hex)),
  terrorist_removed: () => log.terroristGone(terrorist("name")),
  sabotage_forgone: ({ seat }) => log.noAttack(who(seat)),
  sabotage_rolled: ({ attack: { victim, target }, die, hit }) =>
    say`${<Rolled dice={die} />} ${log.attack(who(victim), target, hit)}`,
  missile_stolen: ({ seat, victim }) => classic.log.stole(who(seat), aMissile, who(victim)),

  victory_declared: ({ seat }) => headline(Flag, words.declared(who(seat))),
  declaration_lapsed: ({ seat }) => log.lapsed(who(seat)),
  peace_kept: () => headline(Dove, log.peaceKept),
};

export const hints: Variant["hints"] = {
  // The second settlement pays only when a classic game comes before the war.
  settleAgain: (table) => isClassicGame(table) && classicHints.settleAgain?.(table),
  civilize: (table) => table.view.step?.type === "civilizing" && may(table, "build_") && words.hints.civilize,
  declareVictory: (table) => may(table, "declare_victory") && words.hints.declare,
  answerSalvo: (table) => may(table, "hold_fire") && may(table, "launch_") && words.hints.answer,
  launchSalvo: (table) => may(table, "end_turn") && may(table, "launch_") && words.hints.launch,
  buyMissile: (table) => may(table, "buy_missile") && words.hints.buyMissile,
  terrorist: (table) => may(table, "move_terrorist") && words.hints.terrorist,
};
