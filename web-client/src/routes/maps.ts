/** The addresses of the maps' pages. The pages themselves are loaded on demand. */

export const MAPS_HASH = "#/maps";

export type MapsAddress =
  | { page: "library" }
  | { page: "map"; id: string }
  /** With `id` it edits that map, with `from` a copy of it, and with neither a new one. */
  | { page: "editor"; id?: string; from?: string };

export function mapHash(id: string): string {
  return `${MAPS_HASH}/${id}`;
}

export function editMapHash(id: string): string {
  return `${mapHash(id)}/edit`;
}

export function newMapHash(from?: string): string {
  return `${MAPS_HASH}/new${from ? `?from=${from}` : ""}`;
}

/** A chat app may have added punctuation after a map's id. */
export function mapsInHash(hash: string): MapsAddress | undefined {
  const [whole, id, edit, from] = /^#\/maps\b(?:\/([\w-]+))?(\/edit)?\/?(?:\?from=([\w-]+))?/.exec(hash) ?? [];
  if (whole === undefined) return undefined;
  if (id === undefined) return { page: "library" };
  if (id === "new") return { page: "editor", from };
  return { page: edit ? "editor" : "map", id };
}
