import type { ReactNode } from "react";
import { Hourglass } from "../../art/cards";
import { Cards, Good, Named, Who } from "../../table/phrases";
import { paintOfSeat, type Table, useTable } from "../../table/table";
import { moves as classic, PiecePreview, pricesOf } from "../classic/moves";
import { words as classicWords } from "../classic/wording";
import type { Variant } from "../variant";
import { BenefitName } from "./Benefit";
import { benefits } from "./benefits";
import { benefitAt } from "./colony";
import { PersuasionForm, ReliefForm } from "./forms";
import { FreeSettlement, InfiltratorAt, Piece } from "./Marks";
import { pirateLook } from "./wording";
import { words } from "./words";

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

function priced(deed: string, item: string, table: Table): ReactNode {
  return (
    <>
      {deed} for <Cards cards={pricesOf(item, table)[0] ?? {}} />
    </>
  );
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

const { anti_pirate, helping_hand, persuasion, points_for_sale, relief_fund } = benefits;

export const moves: Variant["moves"] = {
  build_road: { ...classic.build_road, Preview: RoadPreview },
  build_settlement: { ...classic.build_settlement, warn: gain },
  build_free_settlement: {
    name: "Free settlement",
    label: (_, table) => priced("Free settlement", "free_settlement", table),
    Preview: TentPreview,
  },
  convert_free_settlement: {
    name: "Convert",
    label: (_, table) => priced("Make it a settlement", "settlement", table),
    warn: gain,
    Preview: HousePreview,
  },
  build_at_short_distance: {
    name: benefits.short_distance.name,
    label: ({ pay }) => (
      <>
        Settle here for an extra <Good good={pay} />
      </>
    ),
    Preview: HousePreview,
  },
  move_infiltrator: {
    name: "Infiltrator",
    label: ({ victim }, { view }) =>
      victim === undefined
        ? classicWords.moveHere("infiltrator")
        : classicWords.rob(<Who seat={victim} />, view.players[victim]?.resource_cards ?? 0),
    warn: ({ corner }, table) => {
      const token = benefitAt(corner, table);
      return (
        token && (
          <>
            The infiltrator blocks <BenefitName benefit={token.benefit} />
          </>
        )
      );
    },
    Preview: ({ move }) => <InfiltratorAt corner={move.corner} />,
  },
  banish_pirate: {
    name: "Banish",
    art: anti_pirate.art,
    help: anti_pirate.help,
    asks: true,
    label: ({ pirate }, table) => (
      <>
        Banish the <Named look={pirateLook(pirate, table)} />
      </>
    ),
  },
  relocate_pirate: {
    name: "Move a pirate",
    art: anti_pirate.art,
    help: anti_pirate.help,
    asks: true,
    label: ({ pay }) => (
      <>
        Pay <Good good={pay} />
      </>
    ),
  },
  take_helping_hand: {
    name: "Helping Hand",
    art: helping_hand.art,
    help: helping_hand.help,
    asks: true,
    label: ({ victim }, { view }) => (
      <>
        Take a card from <Who seat={victim} /> ({view.players[victim]?.resource_cards})
      </>
    ),
  },
  buy_special_points: {
    name: "Buy points",
    art: points_for_sale.art,
    help: points_for_sale.help,
    asks: true,
    label: ({ count }, table) =>
      count === 1 ? priced("One point", "special_point", table) : priced("Two points", "two_special_points", table),
  },
  persuade: { name: "Persuade", art: persuasion.art, Form: PersuasionForm },
  take_relief: { name: relief_fund.name, art: relief_fund.art, Form: ReliefForm, urgent: true },
  pass_relief: { name: words.pass, art: Hourglass, button: "main" },
  set_relief_passing: { name: words.passByItself, button: "none" },
};
