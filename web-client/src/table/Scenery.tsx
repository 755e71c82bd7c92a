/** What the view puts on the board. */
import { memo } from "react";
import { AnyGood } from "../art/goods";
import { at, hexPath, kindOf } from "../board/geometry";
import { berthOf, Harbor } from "../board/Harbor";
import { NumberToken, Shore, Tile } from "../board/Island";
import { Figure, type PieceKind } from "../board/Piece";
import type { View } from "../protocol/generated";
import type { Variant } from "../variants/variant";
import { words } from "../wording/table";
import { terrainLook } from "./looks";
import { placeInWords } from "./phrases";
import { paintOfSeat, useTable } from "./table";
import { latestEffect } from "./wordingOf";

type LandProps = Pick<View["board"], "hexes" | "harbors"> & { variant: Variant };

// This is most of the drawing, and it hardly ever changes.
const Land = memo(function Land({ hexes, harbors, variant }: LandProps) {
  const land = hexes.filter(({ terrain }) => terrain !== "sea");
  const names = land.map((hex) => hex.at);
  return (
    <>
      <Shore hexes={names} />
      {land.map((hex) => (
        <Tile key={hex.at} hex={hex.at} look={terrainLook(hex.terrain, { variant })} />
      ))}
      {harbors.map(({ edge, trade }) => {
        const good = variant.goods[trade];
        const rate = good ? "2:1" : "3:1";
        return (
          <Harbor
            key={edge}
            edge={edge}
            berth={berthOf(edge, names)}
            Good={good?.art ?? AnyGood}
            rate={rate}
            label={words.harbor(rate, good?.name)}
          />
        );
      })}
    </>
  );
});

export function piecesOf({ players }: View): { kind: PieceKind; place: string; seat: number }[] {
  const all = (kind: PieceKind, field: "roads" | "settlements" | "cities") =>
    players.flatMap((player, seat) => player[field].map((place) => ({ kind, place, seat })));
  return [...all("road", "roads"), ...all("settlement", "settlements"), ...all("city", "cities")];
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
      <Land hexes={hexes} harbors={harbors} variant={variant} />
      {hexes.map((hex) => (
        <g key={hex.at}>
          <circle transform={at(hex.at)} r="1" fill="none" stroke="none" data-anchor={hex.at} />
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
