import type { ReactNode } from "react";
import { Icon } from "../../art/Icon";
import { cardLook, goodLook, terrainLook } from "../../table/looks";
import { Good, Named, Place, Rolled } from "../../table/phrases";
import type { Table } from "../../table/table";
import { oldAsk as ask, did } from "../classic/telling";
import type { Variant } from "../variant";
import { RuinedHex } from "./art";

export const prompts: Variant["prompts"] = {
  act: ({ seat, moment }, table) =>
    moment === "before_roll"
      ? ask(seat, table, "Roll the dice to begin", "is about to roll")
      : ask(seat, table, "Build and trade, or roll again", "is building and trading"),
  free_picks: ({ seat, left }, table) =>
    ask(seat, table, `Doubles! Pick ${left > 1 ? `${left} resources` : "a resource"}`, "is picking a free resource"),
  robber_alarm: ({ seat }, table) => ask(seat, table, "A 7! The robber is coming", "may repel the robber"),
  forfeiting_card: ({ seat }, table) => ask(seat, table, "Give up a development card", "is giving up a card"),
  chasing_robber: ({ seat }, table) => ask(seat, table, "Chase the robber to a lit hex", "is chasing the robber"),
};

/** Names a hex by a number that it may since have lost. */
function Former({ hex, number, table }: { hex: string; number: number; table: Table }) {
  const terrain = table.view.board.hexes.find(({ at }) => at === hex)?.terrain ?? "";
  const { name, art } = goodLook(terrainLook(terrain, table).good ?? "", table);
  return (
    <span className="named">
      {number} {name}
      <Icon art={art} />
    </span>
  );
}

export const sentences: Variant["sentences"] = {
  turn_began: ({ number }) => <b className="new-turn">{words.turn(number)}</b>,
  monopoly_rolled: ({ seat, resource, die }) =>
    did(seat, "rolled", <Rolled dice={die} />, "for", <Good good={resource} />),
  robber_repelled: ({ seat }, table) =>
    did(seat, "gave up a", <Named look={cardLook("knight", table)} />, "and the robber fled"),
  card_forfeited: ({ seat, card }, table) =>
    did(seat, "lost", card ? <Named look={cardLook(card, table)} /> : "a development card", "to the robber"),
  robber_rolled: ({ dice, from, to }) => (
    <>
      The robber rolled {dice.first + dice.second} <Rolled dice={dice} /> and {from === to ? "stayed on" : "went to"}{" "}
      <Place at={to} />
    </>
  ),
  robber_departed: ({ hex, number, die, destroyed }, table) => (
    <>
      Leaving <Former hex={hex} number={number} table={table} /> he rolled <Rolled dice={die} /> and{" "}
      {destroyed ? <Named look={{ name: "destroyed it", art: RuinedHex }} /> : "spared it"}
    </>
  ),
};

export const words = {
  turn: (number: number) => (number === 0 ? "Set-up" : `Turn ${number}`),
  count: (destroyed: number, limit: number) => `${destroyed} of ${limit} destroyed`,
  destroyedHex: "A destroyed hex",
  destroyedHelp: "The robber destroyed this hex. It will never produce again.",
  stays: "He stays",
  lands: "He’s here",
  destroyed: "Destroyed!",
  spared: "Spared",

  robber: "The robber",
  lastRaid: "The robber’s last move",
  threat: (hex: ReactNode) => <>When he leaves {hex}, a die of 1 to 4 destroys it.</>,
  noThreat: "He is in the desert, which he cannot destroy.",

  rollAgain: "Roll again",
  repel: "Repel him with a knight",
  repelHelp: "The knight is discarded, and nothing else happens.",
  face: "Let him come",
  faceHelp: (overLimit: boolean) =>
    `You lose ${overLimit ? "half of your resources and " : ""}a development card, and he moves.`,
  forfeit: "Lose a card",
  forfeitHelp: "The robber takes one of your development cards. Which can you spare?",
  giveUp: (card: ReactNode) => <>Give up {card}</>,
  rollFor: (good: ReactNode) => <>Roll for {good}</>,
  knightHelp:
    "Keep it to repel the robber on a 7. Or play it to move him yourself, at the usual risk to the hex that he leaves; three played knights earn the Largest Army.",
  monopolyHelp: "Name a resource and roll a die. Take half that many from the bank, rounded down.",

  saved: "The island is saved.",
  laidWaste: "The island lies in ruins",
  laidWasteText: (limit: number) => `The robber has destroyed ${limit} hexes.`,
  wipedOut: "Buried in ash",
  wipedOutText: "The volcano took the last road and the last building.",
  resigned: "The island is abandoned",
  resignedText: "The robber has it to himself.",
  turnsTaken: "Turns taken",
  best: "Your best win",
  newBest: "A new best!",
  hexesLost: "Hexes lost",
  playAgain: "Play again",
};
