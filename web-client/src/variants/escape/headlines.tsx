/** The crew wins or loses together, so what happens to one is a gain or a loss for all. */
import { cardLook } from "../../table/model/looks";
import type { Table, Variant } from "../../table/model/types";
import { Good } from "../../table/text/phrases";
import { gainIf, lossIf } from "../classic/headlines";
import { Gift, Horseman, Link, Starship } from "./art";
import { disasterLook, escapeOf, MANUALS, OMENS } from "./looks";
import { words } from "./wording";

const { log } = words;
/** The Horseman rides in every round, which is news only in this many at the end. */
const LAST_ROUNDS = 3;

const inCrew = ({ seat }: Table) => seat !== null;

export const headlines: Variant["headlines"] = {
  number_collapsed: ({ dice, hexes }, table) => {
    const { name, art } = OMENS.collapse;
    const number = dice.first + dice.second;
    if (hexes.length === 0) return { art, size: "big", text: `${name}: ${log.goneAlready(number)}` };
    return { art, size: "huge", tone: lossIf(inCrew(table)), text: `${name}: ${log.collapsed(number)}` };
  },
  harbors_failed: (_, table) => {
    const { name, art } = OMENS.harbors;
    return { art, size: "huge", tone: lossIf(inCrew(table)), text: `${name}: ${log.harborsFailed}` };
  },
  disaster_rolled: ({ resource }) => {
    if (!resource) return { art: Horseman, size: "big", text: log.nearer };
    const { name, art } = disasterLook(resource);
    return { art, size: "small", text: log.looms(name, <Good good={resource} />) };
  },
  disaster_struck: ({ resource }, table) => {
    const { name, art } = disasterLook(resource);
    return { art, size: "big", tone: lossIf(inCrew(table)), text: log.struck(name, <Good good={resource} />) };
  },
  horseman_rode: ({ round }, table) => {
    const last = escapeOf(table).last_round;
    return (
      round > last - LAST_ROUNDS &&
      round <= last && { art: Horseman, size: "big", text: `${log.nearer}: ${words.round(round, last)}` }
    );
  },
  networks_joined: (_, table) => ({ art: Link, size: "big", tone: gainIf(inCrew(table)) }),
  card_given: ({ to }, table) => to === table.seat && { art: Gift, size: "small", tone: "gain" },
  ship_stocked: (_, table) => ({ art: Starship, size: "huge", tone: gainIf(inCrew(table)) }),
  card_played: ({ card }, table) =>
    MANUALS.some((manual) => manual === card) && {
      art: cardLook(card, table).art,
      size: "huge",
      tone: gainIf(inCrew(table)),
    },
};
