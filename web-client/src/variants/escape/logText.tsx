/** Escape's prompts, log sentences, endings and hints. */
import { Icon } from "../../art/Icon";
import { may } from "../../table/model/moves";
import type { Variant } from "../../table/model/types";
import { Cards, Everyone, Good, Named, promptFor, Rolled, who } from "../../table/text/phrases";
import { say } from "../../wording/say";
import * as classic from "../classic/logText";
import { Doom, Horseman, LiftOff, Link, Starship } from "./art";
import { disasterLook, escapeOf, horseman, OMENS } from "./looks";
import { CrewSummary } from "./panels";
import { words } from "./wording";

const { log, endings: ends } = words;
const rider = <Named look={horseman} />;
const ship = <Named look={{ name: words.starship, art: Starship }} />;
const disasterOf = (resource: string) => <Named look={disasterLook(resource)} />;

export const prompts: Variant["prompts"] = {
  land_on_coast: ({ seat }, table) => promptFor(seat, table, words.prompts.land),
  landing_road: ({ seat, last }, table) => promptFor(seat, table, words.prompts.road(last)),
  pick_starting_cards: ({ seat }, table) => promptFor(seat, table, words.prompts.pick),
  act: (step, table) =>
    step.moment === "after_roll"
      ? promptFor(step.seat, table, words.prompts.after_roll)
      : classic.prompts.act?.(step, table),
};

export const sentences: Variant["sentences"] = {
  networks_joined: ({ seats }) => log.joined(<Everyone seats={seats} />, <Icon art={Link} />),
  card_given: ({ seat, to, resource }) => log.gave(who(seat), who(to), <Cards cards={{ [resource]: 1 }} />),
  horseman_rode: ({ round }, table) =>
    round > escapeOf(table).last_round ? log.rideEnded(rider) : log.rode(rider, round),
  harbors_failed: () => say`${<Named look={OMENS.harbors} />}: ${log.harborsFailed}`,
  number_collapsed: ({ dice, hexes }) => {
    const result = (hexes.length > 0 ? log.collapsed : log.goneAlready)(dice.first + dice.second);
    return say`${<Rolled dice={dice} />} ${<Named look={OMENS.collapse} />}: ${result}`;
  },
  disaster_rolled: ({ die, resource }) =>
    say`${<Rolled dice={die} />} ${resource ? log.looms(disasterOf(resource), <Good good={resource} />) : log.nearer}`,
  disaster_struck: ({ resource }) => log.struck(disasterOf(resource), <Good good={resource} />),
  ship_stocked: ({ seat, resource }) => log.stocked(who(seat), ship, <Good good={resource} />),
  game_over: (event, table) => (event.winners.length > 0 ? log.liftedOff : classic.sentences.game_over?.(event, table)),
};

export const endings: Variant["endings"] = {
  escaped: {
    art: LiftOff,
    title: () => ends.escaped,
    text: (_, table) => ends.escapedText(table.view.turn.round, escapeOf(table).last_round),
    Body: CrewSummary,
  },
  out_of_time: { art: Horseman, title: () => ends.outOfTime, text: () => ends.outOfTimeText, Body: CrewSummary },
  crew_resigned: {
    art: Doom,
    title: () => ends.resigned,
    text: (_, { view }) =>
      ends.resignedText(<Everyone seats={view.players.flatMap(({ out }, seat) => (out ? [seat] : []))} />),
    Body: CrewSummary,
  },
};

export const hints: Variant["hints"] = {
  landOnCoast: (table) => table.view.step?.type === "land_on_coast" && may(table, "build_") && words.hints.land,
  landingRoad: (table) => table.view.step?.type === "landing_road" && may(table, "build_") && words.hints.road,
  stockShip: (table) => may(table, "stock_ship") && words.hints.stock,
  giveCards: (table) => may(table, "give_card") && words.hints.give,
  joinRoads: (table) => may(table, "end_turn") && escapeOf(table).teams.length > 1 && words.hints.plan,
  disaster: (table) => may(table, "end_turn") && escapeOf(table).disaster && words.hints.disaster,
};
