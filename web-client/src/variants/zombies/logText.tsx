/** The prompts, log sentences, endings and hints of Zombies. */
import { Icon } from "../../art/Icon";
import type { Outcome } from "../../protocol/types";
import { may } from "../../table/model/moves";
import type { Table, Variant } from "../../table/model/types";
import { Good, place, promptFor, route, who } from "../../table/text/phrases";
import { winnersOf } from "../../table/text/sentences";
import { say } from "../../wording/say";
import { Claws, Grave, Head } from "./art";
import { outlookOf } from "./outlook";
import { words } from "./wording";

const { log } = words;
const head = <Icon art={Head} />;

function waysToPay(table: Table) {
  if (!may(table, "pay_damage_card")) return "pieces";
  return may(table, "demolish_") ? "either" : "cards";
}

export const prompts: Variant["prompts"] = {
  zombie_rising: ({ seat }, table) => promptFor(seat, table, words.prompts.raise),
  zombie_hunt: ({ seat }, table) => promptFor(seat, table, words.prompts.hunt),
  pay_damage: ({ seat, owed }, table) => promptFor(seat, table, words.prompts.pay(owed, waysToPay(table))),
};

export const sentences: Variant["sentences"] = {
  zombie_rose: ({ hex, horde }) => say`${head} ${log.rose(horde, place(hex))}`,
  zombies_spread: ({ hex, onto }) => say`${head} ${log.spread(place(hex), onto.length)}`,
  zombies_killed: ({ seat, hex, count }) => log.killed(who(seat), count, place(hex)),
  early_seven_ignored: () => log.tooEarly,
  zombies_attacked: ({ damage }) => {
    const hurt = [...damage.entries()].filter(([, taken]) => taken > 0);
    return (
      <>
        <Icon art={Claws} /> <b>{hurt.length === 0 ? log.attackedInVain : log.attacked}</b>{" "}
        {hurt.map(([seat, taken]) => (
          <span key={seat} className="clause">
            {log.hurt(who(seat), taken)}{" "}
          </span>
        ))}
      </>
    );
  },
  damage_card_paid: ({ seat, resource }) => log.paidCard(who(seat), <Good good={resource} />),
  road_lost: ({ seat, edge }) => log.paidRoad(who(seat), route(edge)),
  building_lost: ({ seat, corner }) => log.paidBuilding(who(seat), place(corner)),
  city_reduced: ({ seat, corner }) => log.paidCity(who(seat), place(corner)),
  wiped_out: ({ seat }) => say`${log.wipedOut(who(seat))} ${<Icon art={Grave} />}`,
};

function howOverrunWasWon({ winners }: Outcome, { view }: Table): string {
  const [first = 0] = winners;
  const points = view.hands[first]?.points;
  const level = view.players.filter(({ out }, seat) => !out && view.hands[seat]?.points === points);
  if (winners.length > 1) return words.endings.shared;
  return level.length === 1 ? words.endings.onPoints : words.endings.onCards(view.players[first]?.resource_cards ?? 0);
}

export const endings: Variant["endings"] = {
  overrun: {
    art: Head,
    title: winnersOf,
    text: (outcome, table) => `${words.endings.overrun(table.view.turn.round)} ${howOverrunWasWon(outcome, table)}`,
  },
  last_player: { art: Grave, title: winnersOf, text: () => words.endings.lastPlayer },
};

export const hints: Variant["hints"] = {
  raiseZombie: (table) => may(table, "add_zombie") && words.hints.raise,
  huntZombies: (table) => may(table, "kill_zombies") && words.hints.hunt,
  payDamage: (table) => may(table, "pay_damage_card", "demolish_") && words.hints.pay,
  clawMarks: (table) => may(table, "end_turn") && !!outlookOf(table).damage[table.seat ?? -1] && words.hints.danger,
};
