/** Draws a new map, a copy of the map `from`, or changes the player's own map `id`. */
export function EditorPage({ id, from }: { id?: string; from?: string }) {
  return <main className="sea" data-map={id ?? from} />;
}
