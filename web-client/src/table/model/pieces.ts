import { kindOf } from "../../board/geometry";
import type { PieceKind } from "../../board/Piece";
import type { PieceLook, Table } from "./types";

/** One of classic's pieces, or one that has a look of its own. */
export type Piece = { place: string; seat: number } & (
  | { kind: PieceKind; look?: undefined }
  | { kind: string; look: PieceLook }
);

function listPieces({ view, variant }: Pick<Table, "view" | "variant">): Piece[] {
  const all = (kind: PieceKind, field: "roads" | "settlements" | "cities") =>
    view.players.flatMap((player, seat) => player[field].map((place) => ({ kind, place, seat })));
  const others = Object.entries(variant.pieces ?? {}).flatMap(([kind, look]) =>
    view.players.flatMap((_, seat) => look.placesOf(seat, view).map((place) => ({ kind, look, place, seat }))),
  );
  return [
    ...all("road", "roads"),
    ...others.filter(({ place }) => kindOf(place) === "edge"),
    ...all("settlement", "settlements"),
    ...all("city", "cities"),
    ...others.filter(({ place }) => kindOf(place) !== "edge"),
  ];
}

/** Several parts of the board ask with every move. */
const listed = new WeakMap<Table["view"], { variant: Table["variant"]; pieces: readonly Piece[] }>();

/** Every piece on the board, in the order in which they are drawn: those on edges lie under the buildings. */
export function piecesOf({ view, variant }: Pick<Table, "view" | "variant">): readonly Piece[] {
  const known = listed.get(view);
  if (known?.variant === variant) return known.pieces;
  const pieces = listPieces({ view, variant });
  listed.set(view, { variant, pieces });
  return pieces;
}
