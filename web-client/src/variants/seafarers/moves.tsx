import { ShortRoad } from "../../art/pieces";
import { useTable } from "../../table/model/context";
import { paintOfSeat } from "../../table/model/queries";
import type { Table, Variant } from "../../table/model/types";
import { Named, who } from "../../table/text/phrases";
import { moves as classic, inMyColor, pricesOf } from "../classic/moves";
import { Nugget } from "../classic/specialRules";
import { isSettlementUndoable, undoable } from "../classic/undoable";
import { words as classicWords } from "../classic/wording";
import { ShipUnderWay, SmallShip } from "./art/ships";
import { GoldForm } from "./GoldForm";
import { PirateAt } from "./marks";
import { fleetOf, reachesFog, seaOf } from "./sea";
import { PlacedShip } from "./ships";
import { words } from "./wording";

const MyRoad = inMyColor(ShortRoad);
const MyShip = inMyColor(SmallShip);

function ShipPreview({ edge }: { edge: string }) {
  const table = useTable();
  return <PlacedShip place={edge} paint={paintOfSeat(table.seat, table)} />;
}

const myShips = (table: Table) => fleetOf(table.seat, table)?.ships ?? [];

/** The view lists the stuck ships of whoever may move one, who need not be this player. */
function stuckShips(table: Table): Map<string, string> {
  const mine = myShips(table);
  const stuck = seaOf(table).stuck.filter(({ edge }) => mine.includes(edge));
  return new Map(stuck.map(({ edge, why }) => [edge, words.stuck[why]]));
}

const fogWarning = (edge: string, table: Table) => reachesFog(edge, table) && words.liftsFog;

const onAnEdge = {
  warn: ({ edge }: { edge: string }, table: Table) => fogWarning(edge, table),
  undoable: (move: { edge: string }, table: Table) => !reachesFog(move.edge, table) && undoable.road(move, table),
};

export const moves: Variant["moves"] = {
  build_road: {
    ...classic.build_road,
    ...onAnEdge,
    label: () => <Named look={{ name: classicWords.buildRoad, art: MyRoad }} />,
  },
  build_ship: {
    ...onAnEdge,
    name: words.ship,
    key: "f",
    art: MyShip,
    button: "bar",
    after: "build_road",
    prompt: () => words.begun.ship,
    label: () => <Named look={{ name: words.buildShip, art: MyShip }} />,
    Preview: ({ move }) => <ShipPreview edge={move.edge} />,
    prices: (table) => pricesOf("ship", table),
    left: (table) => fleetOf(table.seat, table)?.supply,
  },
  build_settlement: {
    ...classic.build_settlement,
    undoable: (_, table) => isSettlementUndoable(table.view.board.bonus ?? 0, table),
  },
  move_ship: {
    name: words.moveShip,
    key: "v",
    art: inMyColor(ShipUnderWay),
    armed: true,
    origin: ({ from }) => from,
    place: ({ to }) => to,
    stuck: stuckShips,
    movers: myShips,
    prompt: (_, { origin }) => (origin ? words.begun.sailTo : words.begun.pickShip),
    label: () => words.sailHere,
    warn: ({ to }, table) => fogWarning(to, table),
    Preview: ({ move }) => <ShipPreview edge={move.to} />,
  },
  move_pirate: {
    name: words.movePirate,
    label: ({ victim }) =>
      victim === undefined ? classicWords.moveHere(words.pirateObject) : words.board(who(victim)),
    Preview: ({ move }) => <PirateAt hex={move.hex} />,
  },
  pick_gold: { name: words.gold, art: Nugget, button: "main", urgent: true, Form: GoldForm },
};
