import type { ReactNode } from "react";
import { Hourglass } from "../../art/cards";
import { useTable } from "../../table/model/context";
import { may } from "../../table/model/moves";
import { paintOfSeat } from "../../table/model/queries";
import type { Table, Variant } from "../../table/model/types";
import { Cards, Good, who } from "../../table/text/phrases";
import { moves as classic, PiecePreview, pricesOf } from "../classic/moves";
import { undoable } from "../classic/undoable";
import { words as classicWords } from "../classic/wording";
import { BenefitName } from "./Benefit";
import { benefits } from "./benefits";
import { benefitAt, colonyOf } from "./colony";
import { PersuasionForm, ReliefForm } from "./forms";
import { pirateName } from "./logText";
import { FreeSettlement, InfiltratorAt, Piece } from "./Marks";
import { words } from "./wording";

/** What a settlement on an outpost corner would bring. */
function gain({ corner }: { corner: string }, table: Table): ReactNode {
  const token = benefitAt(corner, table);
  return (
    token && (
      <>
        <b>
          <BenefitName benefit={token.benefit} />.
        </b>{" "}
        {benefits[token.benefit].help}
      </>
    )
  );
}

function priced(action: string, item: string, table: Table): ReactNode {
  return words.priced(action, <Cards cards={pricesOf(item, table)[0] ?? {}} />);
}

function TentPreview({ move }: { move: { corner: string } }) {
  const table = useTable();
  return <FreeSettlement place={move.corner} paint={paintOfSeat(table.seat, table)} />;
}

function RoadPreview({ move }: { move: { edge: string } }) {
  const table = useTable();
  return <Piece kind="road" place={move.edge} paint={paintOfSeat(table.seat, table)} />;
}

function HousePreview({ move }: { move: { corner: string } }) {
  return <PiecePreview kind="settlement" place={move.corner} />;
}

/** The Settlement button shows the price of a free settlement when that is the only kind that the player can build. */
function settlementPrices(table: Table) {
  const others = may(table, "build_settlement", "convert_free_settlement", "build_at_short_distance");
  return pricesOf(may(table, "build_free_settlement") && !others ? "free_settlement" : "settlement", table);
}

function settlementPrompt(table: Table): string {
  if (may(table, "build_settlement", "build_at_short_distance")) return classicWords.begun.settlement;
  return may(table, "build_free_settlement") ? begun.freeSettlement : begun.convert;
}

function missedAgain({ log }: Table): boolean {
  return log.at(-1)?.events.some((event) => event.type === "persuasion_tried" && !event.swapped) ?? false;
}

const { begun } = words;
const { anti_pirate, helping_hand, persuasion, points_for_sale, relief_fund } = benefits;

export const moves: Variant["moves"] = {
  build_road: { ...classic.build_road, Preview: RoadPreview },
  build_settlement: {
    ...classic.build_settlement,
    alternatives: ["build_free_settlement", "convert_free_settlement", "build_at_short_distance"],
    prompt: settlementPrompt,
    prices: settlementPrices,
    warn: gain,
  },
  build_free_settlement: {
    name: words.items.free_settlement,
    label: (_, table) => priced(words.items.free_settlement, "free_settlement", table),
    undoable: undoable.settlement,
    Preview: TentPreview,
  },
  convert_free_settlement: {
    name: words.convert,
    label: (_, table) => priced(words.makeSettlement, "settlement", table),
    warn: gain,
    undoable: undoable.settlement,
    Preview: HousePreview,
  },
  build_at_short_distance: {
    name: benefits.short_distance.name,
    label: ({ pay }) => words.settleClose(<Good good={pay} />),
    warn: gain,
    undoable: undoable.settlement,
    Preview: HousePreview,
  },
  move_infiltrator: {
    name: words.moveInfiltrator,
    label: ({ victim }) =>
      victim === undefined ? classicWords.moveHere(words.infiltrator) : classicWords.rob(who(victim)),
    warn: ({ corner }, table) => {
      const token = benefitAt(corner, table);
      return token && words.blocks(<BenefitName benefit={token.benefit} />);
    },
    Preview: ({ move }) => <InfiltratorAt corner={move.corner} />,
  },
  banish_pirate: {
    name: words.banish,
    prompt: () => begun.banish,
    art: anti_pirate.art,
    help: anti_pirate.help,
    asks: true,
    label: ({ pirate }, table) => words.banishPirate(pirateName(pirate, table)),
  },
  relocate_pirate: {
    name: words.movePirate,
    prompt: () => begun.movePirate,
    art: anti_pirate.art,
    help: anti_pirate.help,
    asks: true,
    label: ({ pay }) => words.pay(<Good good={pay} />),
  },
  take_helping_hand: {
    name: words.helpingHand,
    prompt: () => begun.helpingHand,
    art: helping_hand.art,
    help: helping_hand.help,
    asks: true,
    label: ({ victim }) => who(victim),
  },
  buy_special_points: {
    name: words.buyPoints,
    prompt: () => begun.buyPoints,
    art: points_for_sale.art,
    help: points_for_sale.help,
    asks: true,
    label: ({ count }, table) =>
      count === 1
        ? priced(words.onePoint, "special_point", table)
        : priced(words.twoPoints, "two_special_points", table),
  },
  persuade: {
    name: words.persuade,
    art: persuasion.art,
    prompt: (table) => (colonyOf(table).persuasion.misses > 0 ? begun.persuadeAgain : begun.persuade),
    whyClosed: (table) => missedAgain(table) && words.missedAgain,
    Form: PersuasionForm,
  },
  take_relief: { name: relief_fund.name, art: relief_fund.art, Form: ReliefForm, urgent: true },
  pass_relief: { name: words.pass, art: Hourglass, key: "E", button: "main" },
  set_relief_passing: { name: words.passByItself, button: "none" },
};
