/** This game's news. What other players do with their own knights and cards is left to the log. */
import type { Art } from "../../../art/Icon";
import type { BarbariansAttackedEvent, Event } from "../../../protocol/generated";
import { cardLook } from "../../../table/model/looks";
import type { Headline, Table, Variant } from "../../../table/model/types";
import { Cards, Everyone, who } from "../../../table/text/phrases";
import { type Part, say } from "../../../wording/say";
import { headlines as classic, gainIf, lossIf } from "../../classic/headlines";
import { Flames, Longship } from "../art/barbarians";
import { AnyKnight, Medal } from "../art/knights";
import { tracks } from "../looks";
import { isPointCard } from "../progress/looks";
import { ABILITY_LEVEL, realmOf } from "../realm";
import { cardBehind, firstOf } from "./history";
import { metropolisLook, named, progressLook } from "./parts";
import { defenceOf } from "./sentences";
import { words } from "./wording";

const { news } = words;

const loss = (art: Art, text: Part): Headline => ({ art, size: "small", tone: "loss", text });
const gain = (art: Art, text?: Part): Headline => ({ art, size: "small", tone: "gain", text });
const isAmong = (seats: readonly number[], { seat }: Table) => seat !== null && seats.includes(seat);

function consequenceOf({ catan_wins, singled_out }: BarbariansAttackedEvent, table: Table): Part {
  const mine = isAmong(singled_out, table);
  const players = <Everyone seats={singled_out} />;
  const { length } = singled_out;
  if (length === 0) return catan_wins ? "" : news.nothingToPillage;
  if (!catan_wins) return mine ? news.youLoseCity : news.loseCities(players, length);
  if (length === 1) return mine ? news.youDefended : news.defended(players);
  return mine ? news.youDraw : news.draw(players);
}

/** One headline tells the battle and what follows from it, so the points and others' cities need none. */
function attack(event: BarbariansAttackedEvent, table: Table): Headline {
  const { strength, catan_wins, singled_out } = event;
  const result = (catan_wins ? news.won : news.lost)(strength, defenceOf(event));
  return {
    art: catan_wins ? Medal : Longship,
    size: "huge",
    tone: (catan_wins ? gainIf : lossIf)(isAmong(singled_out, table)),
    text: say`${result} ${consequenceOf(event, table)}`,
  };
}

function isLastStep(table: Table): boolean {
  const { step, steps } = realmOf(table).barbarians;
  return step === steps - 1;
}

function removedByDiplomat(owner: number, tell: (player: Part) => Part, table: Table, events: readonly Event[]) {
  const player = firstOf("card_played", events)?.seat ?? owner;
  return owner === table.seat && player !== owner && loss(cardLook("diplomat", table).art, tell(who(player)));
}

export const headlines: Variant["headlines"] = {
  barbarians_advanced: ({ step }, table) => {
    const { steps, catan_wins, singled_out } = realmOf(table).barbarians;
    const text = !catan_wins && isAmong(singled_out, table) ? news.nearYou : news.near;
    return step === steps - 1 && { art: Longship, size: "big", text, outdated: (now) => !isLastStep(now) };
  },
  barbarians_attacked: attack,
  city_pillaged: ({ seat, wall_lost }, table) =>
    seat === table.seat && { ...loss(Flames, news.yourCity(wall_lost)), size: "big" },
  robber_awoke: (_, { variant }) => ({ art: variant.robber.art, size: "big" }),

  knight_displaced: ({ seat, victim }, table, events) =>
    victim === table.seat && !firstOf("knight_removed", events) && loss(AnyKnight, news.yourKnightDisplaced(who(seat))),
  knight_removed: ({ seat }, table) => seat === table.seat && loss(AnyKnight, news.yourKnightRemoved),
  knight_deserted: ({ seat, to }, table) => seat === table.seat && loss(AnyKnight, news.yourKnightDeserted(who(to))),

  city_improved: ({ seat, track, level }, table) =>
    seat === table.seat && level === ABILITY_LEVEL && gain(tracks[track].art, news.ability(words.abilities[track])),
  metropolis_moved: ({ track, from, seat }, table) => {
    const { name, art } = metropolisLook(track);
    if (seat === undefined) return undefined;
    if (seat === table.seat) return { ...gain(art, news.yourMetropolis(name)), size: "big" };
    return { art, ...(from === table.seat && loss(art, news.tookYourMetropolis(who(seat), name))), size: "big" };
  },

  progress_drawn: (event, table) => {
    const look = progressLook(event, table);
    const mine = event.seat === table.seat;
    if (!isPointCard(event.card)) return mine && gain(look.art, news.youDrew(look.name));
    return { art: look.art, ...(mine && gain(look.art, news.youDrewPoint(look.name))), size: "big" };
  },
  progress_stolen: (event, table) =>
    event.victim === table.seat &&
    loss(cardLook("spy", table).art, news.spyTook(who(event.seat), named(progressLook(event, table)))),
  numbers_swapped: (_, table) => ({ art: cardLook("inventor", table).art, size: "big" }),
  merchant_placed: ({ seat, from }, table) =>
    from === table.seat && seat !== from && loss(cardLook("merchant", table).art, news.tookYourMerchant(who(seat))),
  cards_passed: (event, table) => {
    const { from, to, cards } = event;
    const { art } = cardLook(cardBehind(event, table) ?? "wedding", table);
    if (from === table.seat) return loss(art, news.gotYourCards(who(to)));
    return to === table.seat && cards && gain(art, news.youGot(<Cards cards={cards} />, who(from)));
  },
  harbor_answered: ({ from, swapped }, table) =>
    from === table.seat && { art: cardLook("commercial_harbor", table).art, size: "small", tone: gainIf(swapped) },
  discarded: (event, table, events) =>
    event.seat === table.seat && cardBehind(event, table) === "saboteur"
      ? loss(cardLook("saboteur", table).art, news.sabotaged)
      : classic.discarded?.(event, table, events),
  road_lost: ({ seat }, table, events) => removedByDiplomat(seat, news.yourRoad, table, events),
  ship_lost: ({ seat }, table, events) => removedByDiplomat(seat, news.yourShip, table, events),
};
