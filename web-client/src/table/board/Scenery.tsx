/** Draws the island, its numbers and its pieces from the view. */
import { memo } from "react";
import { AnyGood } from "../../art/goods";
import { at, type Box, boxAround, cornersOf, hexesAt, hexPath, kindOf, pointOf } from "../../board/geometry";
import { berthOf, boatAt, Harbor } from "../../board/Harbor";
import { NumberToken, Shore, Tile } from "../../board/Island";
import { Figure, type PieceKind } from "../../board/Piece";
import type { View } from "../../protocol/generated";
import { words } from "../../wording/table";
import { useTable } from "../model/context";
import { latestEffect } from "../model/effects";
import { terrainLook } from "../model/looks";
import { nameOf, paintOfSeat } from "../model/queries";
import type { Table, Variant } from "../model/types";
import { harborInWords, harborRate, placeInWords } from "../text/phrases";

const OUTLINE = hexPath();

type LandProps = Pick<View["board"], "hexes" | "harbors"> & { rates: View["harbor_rates"]; variant: Variant };

// The land is memoised, because it is most of the drawing and hardly ever changes.
const Land = memo(function Land({ hexes, harbors, rates, variant }: LandProps) {
  const land = hexes.filter(({ terrain }) => terrain !== "sea");
  const names = land.map((hex) => hex.at);
  return (
    <>
      <Shore hexes={names} />
      {land.map((hex) => (
        <Tile key={hex.at} hex={hex.at} look={terrainLook(hex.terrain, { variant })} />
      ))}
      {harbors.map(({ edge, trade }) => (
        <Harbor
          key={edge}
          edge={edge}
          berth={berthOf(edge, names)}
          Good={variant.goods[trade]?.art ?? AnyGood}
          rate={harborRate(trade, rates)}
          label={harborInWords(trade, rates, variant)}
        />
      ))}
    </>
  );
});

/** Returns the rectangle that holds the island and its harbours. */
export function islandBox({ board }: Pick<View, "board">, variant: Variant): Box {
  const hexes = board.hexes.map((hex) => hex.at);
  return boxAround([
    ...hexes.flatMap(cornersOf).map((corner) => ({ ...pointOf(corner), radius: variant.margin })),
    ...board.harbors.flatMap(({ edge }) => boatAt(berthOf(edge, hexes))),
  ]);
}

interface Piece {
  kind: PieceKind;
  place: string;
  seat: number;
}

export function piecesOf({ players }: View): Piece[] {
  const all = (kind: PieceKind, field: "roads" | "settlements" | "cities") =>
    players.flatMap((player, seat) => player[field].map((place) => ({ kind, place, seat })));
  return [...all("road", "roads"), ...all("settlement", "settlements"), ...all("city", "cities")];
}

/** A hex and the pieces round it, so that a screen reader can read the island. */
function hexInWords(hex: string, pieces: readonly Piece[], table: Table): string {
  const beside = pieces
    .filter(({ place }) => hexesAt(place).includes(hex))
    .map(({ kind, seat }) => words.pieceOf(kind, nameOf(seat, table)));
  return words.hex(placeInWords(hex, table), beside.reverse());
}

export function Scenery() {
  const table = useTable();
  const { variant } = table;
  const { hexes, harbors, robber } = table.view.board;
  const pieces = piecesOf(table.view);
  const glow = latestEffect("glow", table);
  const placed = latestEffect("placed", table)?.placed;
  return (
    <>
      {variant.Backdrop && <variant.Backdrop />}
      <Land hexes={hexes} harbors={harbors} rates={table.view.harbor_rates} variant={variant} />
      {hexes.map((hex) => (
        // biome-ignore lint/a11y/noInteractiveElementToNoninteractiveRole: a group of shapes is no control
        <g key={hex.at} role="img" aria-label={hexInWords(hex.at, pieces, table)}>
          <path transform={at(hex.at)} d={OUTLINE} fill="none" stroke="none" data-anchor={hex.at} data-hex={hex.at} />
          {glow?.glow?.includes(hex.at) && hex.terrain !== "sea" && (
            <path key={glow.seq} className="glow" transform={at(hex.at)} d={hexPath(89)} />
          )}
          {hex.number !== undefined && hex.terrain !== "sea" && (
            <NumberToken hex={hex.at} number={hex.number} idle={variant.idle(hex, table)} />
          )}
        </g>
      ))}
      {variant.UnderPieces && <variant.UnderPieces />}
      {placed && pieces.some(({ place }) => place === placed) && (
        <circle className="latest" transform={at(placed)} r={kindOf(placed) === "edge" ? 27 : 41} />
      )}
      {pieces.map((piece) => (
        <variant.Piece key={`${piece.kind} ${piece.place}`} {...piece} paint={paintOfSeat(piece.seat, table)} />
      ))}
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
