import { memo, useMemo } from "react";
import type { Paint } from "../../art/pieces";
import { type Piece, piecesOf } from "../model/pieces";
import { paintOfSeat } from "../model/queries";
import type { Table, Variant } from "../model/types";

/** The pieces on the board. It is the same list until one of them changes, which most moves do not do. */
export function usePieces(table: Table): readonly Piece[] {
  const pieces = piecesOf(table);
  const all = pieces.map(({ kind, place, seat }) => kind + place + seat).join(" ");
  return useMemo(() => pieces, [all]);
}

const OnePiece = memo(function OnePiece({ variant, ...piece }: Piece & { paint: Paint; variant: Variant }) {
  return piece.look ? <piece.look.Drawn place={piece.place} paint={piece.paint} /> : <variant.Piece {...piece} />;
});

type PiecesProps = Pick<Table, "room" | "variant"> & { pieces: readonly Piece[] };

export const Pieces = memo(function Pieces({ pieces, room, variant }: PiecesProps) {
  return pieces.map((piece) => (
    <OnePiece
      key={`${piece.kind} ${piece.place}`}
      {...piece}
      paint={paintOfSeat(piece.seat, { room })}
      variant={variant}
    />
  ));
});
