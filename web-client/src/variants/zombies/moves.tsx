import { isCity } from "../../table/model/queries";
import type { Table, Variant } from "../../table/model/types";
import { DemolitionMark, RisingPreview } from "./Hordes";
import { gainingFrom, hordeOn, outlookOf, type Piece } from "./outlook";
import { words } from "./wording";

const buildingOn = (corner: string, table: Table): Piece => (isCity(corner, table) ? "city" : "settlement");
const giveUp = (piece: Piece, table: Table) => words.giveUpPiece(piece, outlookOf(table).worth[piece]);

function overpayment(piece: Piece, table: Table) {
  const { step } = table.view;
  return step?.type === "pay_damage" && step.owed < outlookOf(table).worth[piece] && words.noChange(step.owed);
}

export const moves: Variant["moves"] = {
  add_zombie: {
    name: words.raise,
    label: ({ hex }, table) => (gainingFrom(hex, table).includes(hex) ? words.raiseHere : words.spreadFromHere),
    warn: ({ hex }, table) => {
      const gaining = gainingFrom(hex, table);
      if (outlookOf(table).clear.every((clear) => gaining.includes(clear))) return words.willOverrun;
      return !gaining.includes(hex) && words.willSpread(gaining.length);
    },
    Preview: RisingPreview,
  },
  kill_zombies: {
    name: words.kill,
    label: ({ hex }, table) => words.killHorde(hordeOn(hex, table)?.size ?? 0),
  },
  pay_damage_card: { name: words.payCard, button: "none" },
  demolish_road: {
    name: words.giveUp,
    label: (_, table) => giveUp("road", table),
    warn: (_, table) => overpayment("road", table),
    Preview: ({ move }) => <DemolitionMark place={move.edge} />,
  },
  demolish_building: {
    name: words.giveUp,
    label: ({ corner }, table) => giveUp(buildingOn(corner, table), table),
    warn: ({ corner }, table) => overpayment(buildingOn(corner, table), table),
    Preview: ({ move }) => <DemolitionMark place={move.corner} />,
  },
};

export const guard: Variant["guard"] = ({ type }, { me }) =>
  type === "demolish_building" && me?.cities.length === 0 && me.settlements.length === 1 && words.lastBuilding;
