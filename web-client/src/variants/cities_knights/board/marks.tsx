/** What stands on the hexes, and what a tap on the board explains. */
import { useMemo } from "react";
import { at, kindOf } from "../../../board/geometry";
import { BESIDE_NUMBER } from "../../../board/Island";
import { Figure } from "../../../board/Piece";
import { useDraft, useTable } from "../../../table/model/context";
import { nameOf, paintOfSeat } from "../../../table/model/queries";
import type { Table } from "../../../table/model/types";
import { placeInWords } from "../../../table/text/phrases";
import { words as common } from "../../../wording/table";
import { Merchant } from "../art/buildings";
import { tracks } from "../looks";
import { knightAt, realmOf, stateOf } from "../realm";
import { words } from "../wording";

export function MerchantAt({ seat, hex }: { seat: number; hex: string }) {
  const table = useTable();
  const paint = paintOfSeat(seat, table);
  const art = useMemo(() => () => <Merchant paint={paint} />, [paint]);
  const label = common.figureOn(words.merchantOf(nameOf(seat, table)), placeInWords(hex, table));
  return <Figure hex={hex} art={art} label={label} side="right" />;
}

const SNORES = "M0 0h9l-9 10h9M14-19h13l-13 14h13";

function Snores({ hex }: { hex: string }) {
  return (
    <g transform={`${at(hex)} translate(${BESIDE_NUMBER.left.x + 18} ${BESIDE_NUMBER.left.y - 40})`} fill="none">
      <path d={SNORES} stroke="#fff" strokeWidth="8" />
      <path d={SNORES} strokeWidth="3.5" />
    </g>
  );
}

export function Figures() {
  const table = useTable();
  const { merchant, barbarians } = realmOf(table);
  const { robber } = table.view.board;
  return (
    <>
      {merchant && <MerchantAt {...merchant} />}
      {robber && !barbarians.have_landed && <Snores hex={robber} />}
    </>
  );
}

/** Rings the knight that the player has picked up. */
export function PickedKnight() {
  const { origin } = useDraft();
  if (!origin || kindOf(origin) !== "corner") return null;
  return <circle className="picked-knight" transform={at(origin)} r="46" />;
}

export function describe(place: string, table: Table): string | undefined {
  const { holdings, decks, merchant, barbarians } = realmOf(table);
  const { about } = words;
  const knight = knightAt(place, table);
  const facts = [
    knight &&
      about.knight(words.knight.of(nameOf(knight.seat, table), knight.strength, stateOf(knight)), knight.strength),
    ...decks.map(
      ({ track, metropolis }) =>
        metropolis?.corner === place &&
        about.metropolis(words.metropolisOf(nameOf(metropolis.seat, table), tracks[track].name)),
    ),
    holdings.some(({ walls }) => walls.includes(place)) && about.wall,
    holdings.some(({ fallen }) => fallen.includes(place)) && about.fallen,
    merchant?.hex === place && about.merchant(nameOf(merchant.seat, table)),
    table.view.board.robber === place && !barbarians.have_landed && about.asleep,
  ];
  return facts.filter(Boolean).join(" ") || undefined;
}
