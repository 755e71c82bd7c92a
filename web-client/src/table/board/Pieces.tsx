import { memo } from "react";
import type { Paint } from "../../art/pieces";
import { useTable } from "../model/context";
import type { Piece } from "../model/pieces";
import { paintOfSeat } from "../model/queries";
import type { Variant } from "../model/types";

const OnePiece = memo(function OnePiece({ variant, ...piece }: Piece & { paint: Paint; variant: Variant }) {
  return piece.look ? <piece.look.Drawn place={piece.place} paint={piece.paint} /> : <variant.Piece {...piece} />;
});

/** Draws pieces. A move renders only those that it has changed. */
export function Pieces({ pieces }: { pieces: readonly Piece[] }) {
  const table = useTable();
  return pieces.map((piece) => (
    <OnePiece
      key={`${piece.kind} ${piece.place}`}
      {...piece}
      paint={paintOfSeat(piece.seat, table)}
      variant={table.variant}
    />
  ));
}
