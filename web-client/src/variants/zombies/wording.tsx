/** The prompts, log sentences and endings of Zombies. */
import { Icon } from "../../art/Icon";
import type { Outcome } from "../../protocol/types";
import { Good, Place, Who } from "../../table/phrases";
import type { Table } from "../../table/table";
import { winnersOf } from "../../table/wordingOf";
import { oldAsk as ask, did } from "../classic/telling";
import type { Variant } from "../variant";
import { Claws, Grave, Head } from "./art";

const count = (n: number, one: string, many = `${one}s`) => `${n} ${n === 1 ? one : many}`;

export const prompts: Variant["prompts"] = {
  zombie_rising: ({ seat }, table) => ask(seat, table, "Pick the hex where a zombie rises", "is raising a zombie"),
  zombie_hunt: ({ seat }, table) => ask(seat, table, "Pick a hex for your knight to clear", "is hunting zombies"),
  pay_damage: ({ seat, owed }, table) =>
    ask(seat, table, `Attack! Pay ${owed} in cards or lit pieces`, `owes the zombies ${owed}`),
};

export const sentences: Variant["sentences"] = {
  zombie_rose: ({ hex, horde }) => (
    <>
      <Icon art={Head} /> A {["", "second ", "third "][horde - 1]}zombie rose on <Place at={hex} />
    </>
  ),
  zombies_spread: ({ hex, onto }) => (
    <>
      <Icon art={Head} /> The horde on <Place at={hex} /> spread to {count(onto.length, "hex", "hexes")}
    </>
  ),
  zombies_killed: ({ seat, hex, count: killed }) =>
    did(seat, `killed ${count(killed, "zombie")} on`, <Place at={hex} />),
  early_seven_ignored: () => "Too early for an attack: the dice are rolled again",
  zombies_attacked: ({ damage }) => {
    const hurt = [...damage.entries()].filter(([, taken]) => taken > 0);
    return (
      <>
        <Icon art={Claws} /> <b>The zombies attacked{hurt.length === 0 ? ", and hurt nobody" : "!"}</b>{" "}
        {hurt.map(([seat, taken]) => (
          <span key={seat} className="clause">
            <Who seat={seat} /> took {taken} damage{" "}
          </span>
        ))}
      </>
    );
  },
  damage_card_paid: ({ seat, resource }) => did(seat, "gave up", <Good good={resource} />),
  road_lost: ({ seat, edge }) => did(seat, "gave up a road by", <Place at={edge} />),
  building_lost: ({ seat, corner }) => did(seat, "gave up a building on", <Place at={corner} />),
  city_reduced: ({ seat, corner }) => did(seat, "cut a city back to a settlement on", <Place at={corner} />),
  wiped_out: ({ seat }) => did(seat, "has no building left, and is out", <Icon art={Grave} />),
};

function howOverrunWasWon({ winners }: Outcome, { view }: Table): string {
  const [first = 0] = winners;
  const points = view.hands[first]?.points;
  const level = view.players.filter(({ out }, seat) => !out && view.hands[seat]?.points === points);
  if (winners.length > 1) return "Level on points and on cards, they share the win.";
  if (level.length === 1) return "The most points win.";
  return `Level on points, the fuller hand wins, with ${count(view.players[first]?.resource_cards ?? 0, "card")}.`;
}

export const endings: Variant["endings"] = {
  overrun: {
    art: Head,
    title: winnersOf,
    text: (outcome, table) =>
      `The island was overrun in round ${table.view.turn.round}. ${howOverrunWasWon(outcome, table)}`,
  },
  last_player: { art: Grave, title: winnersOf, text: () => "The last survivor: everyone else is out of the game." },
};

export const words = {
  graveyard: "graveyard",
  knight: "Kill all the zombies on one hex. Three knights can earn the Largest Army.",
  hordeOn: (size: number, place: string) => `${count(size, "zombie")} on ${place}`,
  clear: (hexes: number) => `${count(hexes, "hex", "hexes")} clear`,
  noAttacksYet: "No attacks yet",
  sevenCostsMe: (damage: number) => (damage === 0 ? "A 7 spares you" : `A 7 costs you ${damage}`),
  sevenCosts: (damage: number) => (damage === 0 ? "Safe from a 7" : `A 7 costs ${damage}`),

  raise: "Raise a zombie",
  raiseHere: "Raise it here",
  spreadFromHere: "Spread from here",
  willSpread: (hexes: number) => `This hex is full, so ${count(hexes, "neighbour")} will get a zombie.`,
  willOverrun: "This overruns the island and ends the game.",
  kill: "Kill zombies",
  killHorde: (size: number) => `Kill ${count(size, "zombie")}`,

  payment: "Pay for the attack",
  owed: (damage: number) => `${damage} to pay`,
  pays: (worth: number) => `pays ${worth}`,
  pieceWorth: (piece: string, worth: number, spare: number) => `A ${piece} pays ${worth}; ${spare} may go`,
  payCard: "Pay a card",
  payCards: (cards: number) => (cards === 0 ? "Pay" : `Pay ${cards}`),
  putBack: "Put the cards back",
  noCards: "No cards left: tap a lit piece.",
  giveUp: "Give up",
  giveUpPiece: (piece: string, worth: number) => `Give up this ${piece} (pays ${worth})`,
  noChange: (owed: number) => `You owe only ${owed}, and zombies give no change.`,
  lastBuilding: "This is your last building. Without it you are out of the game.",
};
