/** How knights are built and ordered about. A tap on one opens its menu, and the keys light all that can do a thing. */
import { useTable } from "../../../table/model/context";
import { paintOfSeat } from "../../../table/model/queries";
import type { Table, Variant } from "../../../table/model/types";
import { Cards, who } from "../../../table/text/phrases";
import { say } from "../../../wording/say";
import { inMyColor, pricesOf } from "../../classic/moves";
import { undoable } from "../../classic/undoable";
import { SmallKnight } from "../art/knights";
import { PlacedKnight } from "../board/pieces";
import { holdingsOf, knightAt } from "../realm";
import { words } from "../wording";

const { knight: said, begun } = words;

/** One of the player's knights, as a move would leave it. */
function KnightPreview({
  corner,
  strength = 1,
  active = false,
}: {
  corner: string;
  strength?: number;
  active?: boolean;
}) {
  const table = useTable();
  return <PlacedKnight place={corner} paint={paintOfSeat(table.seat, table)} strength={strength} active={active} />;
}

function MovedKnight({ move }: { move: { from: string; to: string } }) {
  return <KnightPreview corner={move.to} strength={knightAt(move.from, useTable())?.strength} />;
}

function RetreatingKnight({ move }: { move: { corner: string } }) {
  const { step } = useTable().view;
  return (
    step?.type === "retreating" && <KnightPreview corner={move.corner} strength={step.strength} active={step.active} />
  );
}

const priced = (name: string, item: string, table: Table) =>
  say`${name} ${<Cards cards={pricesOf(item, table)[0] ?? {}} />}`;

function stuckKnights(table: Table): Map<string, string> {
  const knights = holdingsOf(table.seat, table)?.knights ?? [];
  return new Map(
    knights.flatMap(({ corner, cannot_move }) => (cannot_move ? [[corner, words.hindrances[cannot_move]]] : [])),
  );
}

export const knightMoves: Variant["moves"] = {
  build_knight: {
    name: said.name,
    key: "k",
    art: inMyColor(SmallKnight),
    button: "bar",
    prompt: () => begun.knight,
    label: () => said.build,
    // Like a road, a knight can decide Longest Road.
    undoable: undoable.road,
    Preview: ({ move }) => <KnightPreview corner={move.corner} />,
    prices: (table) => pricesOf("knight", table),
    left: (table) => holdingsOf(table.seat, table)?.knight_supply[0],
  },
  activate_knight: {
    name: said.activate,
    key: "a",
    button: "none",
    prompt: () => begun.activate,
    label: (_, table) => priced(said.activate, "activation", table),
  },
  promote_knight: {
    name: said.promote,
    key: "p",
    button: "none",
    prompt: () => begun.promote,
    label: ({ corner }, table) =>
      priced(said.promoteTo((knightAt(corner, table)?.strength ?? 0) + 1), "promotion", table),
  },
  move_knight: {
    name: said.moveName,
    key: "n",
    button: "none",
    origin: ({ from }) => from,
    place: ({ to }) => to,
    stuck: stuckKnights,
    prompt: (_, { origin }) => (origin ? begun.moveTo : begun.pickKnight),
    label({ to }, table) {
      const rival = knightAt(to, table);
      return rival ? said.displace(who(rival.seat)) : said.moveHere;
    },
    warn: () => said.tires,
    Preview: MovedKnight,
  },
  chase: { name: said.chase, key: "j", button: "none", prompt: () => begun.chase, warn: () => said.tires },
  retreat_knight: { name: said.retreat, Preview: RetreatingKnight },
};
