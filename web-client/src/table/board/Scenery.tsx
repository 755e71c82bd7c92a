/** Draws the island, its numbers and its pieces from the view. */
import { memo, useMemo } from "react";
import { AnyGood } from "../../art/goods";
import { at, type Box, boxAround, cornersOf, hexesAt, hexPath, kindOf, pointOf } from "../../board/geometry";
import { berthOf, boatAt, Harbor, waterAt } from "../../board/Harbor";
import { NumberToken, Shore, Tiles } from "../../board/Island";
import { Figure } from "../../board/Piece";
import type { View } from "../../protocol/generated";
import { words } from "../../wording/table";
import { useTable } from "../model/context";
import { latestEffect } from "../model/effects";
import { isLand } from "../model/land";
import { terrainLook } from "../model/looks";
import type { Piece } from "../model/pieces";
import { nameOf } from "../model/queries";
import type { Table, Variant } from "../model/types";
import { harborInWords, harborRate, placeInWords } from "../text/phrases";
import { Pieces, usePieces } from "./Pieces";

type LandProps = Pick<View["board"], "hexes" | "harbors"> & { rates: View["harbor_rates"]; variant: Variant };

// The land is memoised, because it is most of the drawing and hardly ever changes.
const Land = memo(function Land({ hexes, harbors, rates, variant }: LandProps) {
  const land = hexes.filter(isLand);
  const names = land.map((hex) => hex.at);
  const waters = harbors.map(({ edge }) => waterAt(edge, names));
  const Drawn = variant.Harbor ?? Harbor;
  return (
    <>
      <Shore hexes={names} />
      {[...new Set(land.map(({ terrain }) => terrain))].map((terrain) => (
        <Tiles
          key={terrain}
          hexes={land.flatMap((hex) => (hex.terrain === terrain ? [hex.at] : []))}
          look={terrainLook(terrain, { variant })}
        />
      ))}
      {harbors.map(({ edge, trade }, index) => (
        <Drawn
          key={edge}
          edge={edge}
          berth={berthOf(edge, names)}
          crowded={waters.some((water, other) => other !== index && water === waters[index])}
          Good={variant.goods[trade]?.art ?? AnyGood}
          rate={harborRate(trade, rates)}
          label={harborInWords(trade, rates, variant)}
        />
      ))}
    </>
  );
});

/** Returns the rectangle that holds the island and its harbours. */
export function islandBox({ board }: { board: Pick<View["board"], "hexes" | "harbors"> }, variant: Variant): Box {
  const hexes = board.hexes.map((hex) => hex.at);
  return boxAround([
    ...hexes.flatMap(cornersOf).map((corner) => ({ ...pointOf(corner), radius: variant.margin })),
    ...board.harbors.flatMap(({ edge }) => boatAt(berthOf(edge, hexes))),
  ]);
}

/** Names each hex and the pieces round it, so that a screen reader can read the island. */
function hexesInWords(pieces: readonly Piece[], table: Table): string[] {
  const byHex = new Map<string, string[]>();
  for (const piece of pieces) {
    const owner = nameOf(piece.seat, table);
    const name = piece.look ? piece.look.nameOf(owner) : words.pieceOf(piece.kind, owner);
    for (const hex of hexesAt(piece.place)) byHex.set(hex, [name, ...(byHex.get(hex) ?? [])]);
  }
  return table.view.board.hexes.map(({ at }) => words.hex(placeInWords(at, table), byHex.get(at) ?? []));
}

interface HexMarksProps {
  hex: string;
  label?: string;
  number?: number;
  idle: boolean;
  /** The move that made it glow, if it does. */
  glow?: number;
}

const HexMarks = memo(function HexMarks({ hex, label, number, idle, glow }: HexMarksProps) {
  return (
    // biome-ignore lint/a11y/noInteractiveElementToNoninteractiveRole: a group of shapes is no control
    <g role="img" aria-label={label}>
      <path d={hexPath(100, pointOf(hex))} fill="none" stroke="none" data-anchor={hex} data-hex={hex} />
      {glow !== undefined && <path key={glow} className="glow" transform={at(hex)} d={hexPath(89)} />}
      {number !== undefined && <NumberToken hex={hex} number={number} idle={idle} />}
    </g>
  );
});

export function Scenery() {
  const table = useTable();
  const { variant } = table;
  const { hexes, harbors, robber } = table.view.board;
  const pieces = usePieces(table);
  const labels = useMemo(() => hexesInWords(pieces, table), [pieces, hexes, table.room, variant]);
  const glow = latestEffect("glow", table);
  const placed = latestEffect("placed", table)?.placed;
  const idle = hexes.map((hex) => variant.idle(hex, table));
  const marks = useMemo(
    () =>
      hexes.map((hex, index) => (
        <HexMarks
          key={hex.at}
          hex={hex.at}
          label={labels[index]}
          number={isLand(hex) ? hex.number : undefined}
          idle={idle[index] ?? false}
          glow={isLand(hex) && glow?.glow?.includes(hex.at) ? glow.seq : undefined}
        />
      )),
    [hexes, labels, idle.join(), glow?.seq, glow?.glow?.join()],
  );
  return (
    <>
      {variant.Backdrop && <variant.Backdrop />}
      <Land hexes={hexes} harbors={harbors} rates={table.view.harbor_rates} variant={variant} />
      {marks}
      {variant.UnderPieces && <variant.UnderPieces />}
      {placed && pieces.some(({ place }) => place === placed) && (
        <circle className="latest" transform={at(placed)} r={kindOf(placed) === "edge" ? 27 : 41} />
      )}
      <Pieces pieces={pieces} room={table.room} variant={variant} />
      {robber && (
        <Figure
          hex={robber}
          art={variant.robber.art}
          label={words.figureOn(variant.robber.name, placeInWords(robber, table))}
        />
      )}
      {variant.OverPieces && <variant.OverPieces />}
    </>
  );
}
