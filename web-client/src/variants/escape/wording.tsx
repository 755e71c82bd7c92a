/** Escape's prompts, log sentences and endings. */
import { Cards, Everyone, Good, Named, Rolled, Who } from "../../table/phrases";
import { oldAsk as ask, prompts as classicPrompts, sentences as classicSentences, did } from "../classic/telling";
import type { Variant } from "../variant";
import { Doom, Horseman, LiftOff, Link, Starship } from "./art";
import { disasterLook, escapeOf, horseman, OMENS } from "./looks";
import { Manifest } from "./panels";

export const prompts: Variant["prompts"] = {
  land_on_coast: ({ seat }, table) => ask(seat, table, "Land: place a settlement on the coast", "is landing"),
  landing_road: ({ seat, last }, table) =>
    ask(
      seat,
      table,
      last ? "Place your second road: a settlement goes at its end" : "Place the first of two roads in a row",
      "is placing roads",
    ),
  pick_starting_cards: ({ seat }, table) =>
    ask(seat, table, "Pick the settlement that gives your starting cards", "is picking starting cards"),
  act: (step, table) =>
    step.moment === "after_roll"
      ? ask(step.seat, table, "Build, give, or end your turn", "is building and giving")
      : classicPrompts.act?.(step, table),
};

export const sentences: Variant["sentences"] = {
  networks_joined: ({ seats }) => (
    <>
      <Everyone seats={seats} /> are now <Named look={{ name: "connected", art: Link }} />
    </>
  ),
  card_given: ({ seat, to, resource }) => did(seat, "gave", <Who seat={to} />, <Cards cards={{ [resource]: 1 }} />),
  horseman_rode: ({ round }, table) => (
    <>
      The <Named look={horseman} />{" "}
      {round > escapeOf(table).last_round ? "ended his ride" : `rode on to round ${round}`}
    </>
  ),
  harbors_failed: () => (
    <>
      <Named look={OMENS.harbors} />: from now on the bank trades only 4:1
    </>
  ),
  number_collapsed: ({ dice, hexes }) => {
    const number = dice.first + dice.second;
    return (
      <>
        <Rolled dice={dice} /> <Named look={OMENS.collapse} />:{" "}
        {hexes.length > 0 ? `${number} will never produce again` : `${number} was gone already`}
      </>
    );
  },
  disaster_rolled: ({ die, resource }) => (
    <>
      <Rolled dice={die} />{" "}
      {resource ? (
        <>
          <Named look={disasterLook(resource)} /> will strike the next <Good good={resource} />
        </>
      ) : (
        "The end draws nearer"
      )}
    </>
  ),
  disaster_struck: ({ resource }) => (
    <>
      <Named look={disasterLook(resource)} /> took the <Good good={resource} />, and is over
    </>
  ),
  ship_stocked: ({ seat, resource }) =>
    did(seat, "stocked the", <Named look={{ name: "starship", art: Starship }} />, "with", <Good good={resource} />),
  game_over: (event, table) =>
    event.winners.length > 0
      ? "The starship lifted off with everyone aboard"
      : classicSentences.game_over?.(event, table),
};

export const endings: Variant["endings"] = {
  escaped: {
    art: LiftOff,
    title: () => "Lift-off! Everyone escapes",
    text: (_, table) => `The starship left in round ${table.view.turn.round} of ${escapeOf(table).last_round}.`,
    Body: Manifest,
  },
  out_of_time: {
    art: Horseman,
    title: () => "The Horseman wins",
    text: () => "His ride is over, and the starship never left the ground.",
    Body: Manifest,
  },
  crew_resigned: {
    art: Doom,
    title: () => "The escape is given up",
    text: (_, { view }) => (
      <>
        <Everyone seats={view.players.flatMap(({ out }, seat) => (out ? [seat] : []))} /> resigned, and nobody leaves
        without the others.
      </>
    ),
    Body: Manifest,
  },
};
