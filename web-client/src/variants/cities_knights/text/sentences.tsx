/** The log's sentence for each of this game's events. */
import { Icon } from "../../../art/Icon";
import type { BarbariansAttackedEvent, RolledEvent } from "../../../protocol/generated";
import type { Table, Variant } from "../../../table/model/types";
import { Cards, Good, Listed, place, SeatCrest, who } from "../../../table/text/phrases";
import { say } from "../../../wording/say";
import { words as classicWords } from "../../classic/wording";
import { berth } from "../../seafarers/logText";
import { Flames, Longship } from "../art/barbarians";
import { Medal } from "../art/knights";
import { tracks } from "../looks";
import { EventDie, RedAndYellow } from "../panels/Dice";
import { isPointCard } from "../progress/looks";
import { realmOf } from "../realm";
import { firstOf, moveOf } from "./history";
import { metropolisLook, named, progressLook } from "./parts";
import { words } from "./wording";

const { log } = words;
const good = (kind: string | undefined) => kind && <Good good={kind} />;

/** All three dice are told in one line. */
function rolled(event: RolledEvent, table: Table) {
  const { seat, dice } = event;
  const events = moveOf(event, table);
  const face = firstOf("event_rolled", events)?.face;
  const shown = (
    <span className="named">
      <RedAndYellow dice={dice} />
      {face && <EventDie face={face} />}
    </span>
  );
  const tell = firstOf("card_played", events) ? log.setDice : classicWords.log.rolled;
  return tell(who(seat), dice.first + dice.second, shown);
}

export function defenceOf({ defences }: BarbariansAttackedEvent): number {
  return defences.reduce((sum, defence) => sum + defence, 0);
}

function attacked(event: BarbariansAttackedEvent) {
  const { strength, defences, catan_wins } = event;
  const defence = defenceOf(event);
  const victory = defence > strength ? log.repelled(strength, defence) : log.held(strength);
  const shares = [...defences.entries()].map(([seat, share]) => (
    <span key={seat} className="named">
      <SeatCrest seat={seat} named /> {share}
    </span>
  ));
  return (
    <>
      <b className="clause">
        <Icon art={Longship} /> {catan_wins ? victory : log.overrun(strength, defence)}.{" "}
      </b>
      <span className="log-detail">{log.defences(<Listed parts={shares} />)}</span>
    </>
  );
}

export const sentences: Variant["sentences"] = {
  rolled,
  event_rolled: () => null,
  barbarians_advanced: ({ step }, table) => {
    const { steps } = realmOf(table).barbarians;
    return step < steps ? log.advanced(step, steps) : null;
  },
  barbarians_attacked: attacked,
  defender_named: ({ seat }) => say`${<Icon art={Medal} />} ${log.defender(who(seat))}`,
  city_pillaged: ({ seat, corner, fallen, wall_lost }) =>
    say`${<Icon art={Flames} />} ${log.pillaged(who(seat), place(corner), wall_lost)}${fallen && `. ${log.fallen}`}`,
  robber_awoke: ({ pirate }) => (pirate ? log.bothAwoke : log.robberAwoke),

  knight_built: ({ seat, corner, strength, active }) => log.builtKnight(who(seat), strength, active, place(corner)),
  knight_activated: ({ seat, corner }) => log.activated(who(seat), place(corner)),
  knight_promoted: ({ seat, corner, strength }) => log.promoted(who(seat), strength, place(corner)),
  knight_moved: ({ seat, to }) => log.movedKnight(who(seat), place(to)),
  knight_displaced: ({ seat, victim, corner }) => log.displaced(who(seat), who(victim), place(corner)),
  knight_retreated: ({ seat, to }) => log.retreated(who(seat), place(to)),
  knight_removed: ({ seat }) => log.removed(who(seat)),
  knight_deserted: ({ seat, to, corner, strength }) => log.deserted(who(seat), strength, place(corner), who(to)),
  knight_chased: ({ seat, corner }) => log.chased(who(seat), place(corner)),

  wall_built: ({ seat, corner }) => log.builtWall(who(seat), place(corner)),
  city_improved: ({ seat, track, level }) => log.improved(who(seat), named(tracks[track]), level),
  metropolis_moved: ({ track, from, seat, corner }) => {
    const metropolis = named(metropolisLook(track));
    if (seat === undefined || corner === undefined) return log.metropolisGone(metropolis);
    return from === undefined
      ? log.builtMetropolis(who(seat), metropolis, place(corner))
      : log.tookMetropolis(who(seat), metropolis, who(from));
  },
  aqueduct_used: ({ seat, resource }) =>
    resource ? log.aqueduct(who(seat), good(resource)) : log.noAqueduct(who(seat)),

  progress_drawn: (event, table) =>
    (isPointCard(event.card) ? log.drewPoint : log.drew)(who(event.seat), named(progressLook(event, table))),
  progress_discarded: (event, table) => log.discarded(who(event.seat), named(progressLook(event, table))),
  progress_shown: ({ seat, victim }) => log.spied(who(seat), who(victim)),
  progress_stolen: (event, table) =>
    classicWords.log.stole(who(event.seat), named(progressLook(event, table)), who(event.victim)),
  numbers_swapped: ({ seat, tiles: [one, other] }) =>
    log.swapped(who(seat), one && place(one.at), other && place(other.at)),
  merchant_placed: ({ seat, hex, from = seat }) =>
    from === seat ? log.merchant(who(seat), place(hex)) : log.tookMerchant(who(seat), place(hex), who(from)),
  fleet_launched: ({ seat, resource }) => log.fleet(who(seat), good(resource)),
  hand_shown: ({ seat, victim, cards }) =>
    say`${log.sawHand(who(seat), who(victim))}${cards && say`: ${<Cards cards={cards} />}`}`,
  cards_passed: ({ from, to, count, cards }) =>
    log.passed(who(to), cards ? <Cards cards={cards} /> : words.someCards(count), who(from)),
  harbor_offered: ({ seat, to, resource }) => log.harborOffered(who(seat), who(to), good(resource)),
  harbor_answered: ({ seat, from, swapped, resource, commodity }) =>
    swapped
      ? log.harborSwapped(who(seat), who(from), good(commodity), good(resource))
      : log.harborEmpty(who(seat), who(from)),
  ship_lost: ({ seat, edge }, table) => log.lostShip(who(seat), berth(edge, table)),
};
