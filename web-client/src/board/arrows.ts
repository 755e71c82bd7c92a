import { pointOf } from "./geometry";

/** Sorts places row by row from the top, and from left to right. */
export function inReadingOrder(places: readonly string[]): string[] {
  return places
    .map((place) => ({ place, ...pointOf(place) }))
    .sort((a, b) => Math.round(a.y - b.y) || a.x - b.x)
    .map(({ place }) => place);
}

function nearestInColumn(places: readonly string[], from: string, down: 1 | -1): string {
  const start = pointOf(from);
  const candidates = places
    .map((place) => ({ place, ...pointOf(place) }))
    .map(({ place, x, y }) => ({ place, ahead: (y - start.y) * down, aside: Math.abs(x - start.x) }))
    .filter(({ ahead }) => ahead > 1)
    .sort((a, b) => a.ahead + 2 * a.aside - (b.ahead + 2 * b.aside));
  return candidates[0]?.place ?? from;
}

/** Returns the place that a key moves the focus to. Left and right step through all places, so each can be reached. */
export function afterKey(key: string, from: string, places: readonly string[]): string | undefined {
  const index = places.indexOf(from);
  switch (key) {
    case "ArrowLeft":
      return places.at(index - 1);
    case "ArrowRight":
      return places[(index + 1) % places.length];
    case "ArrowUp":
      return nearestInColumn(places, from, -1);
    case "ArrowDown":
      return nearestInColumn(places, from, 1);
    case "Home":
      return places[0];
    case "End":
      return places.at(-1);
    default:
      return undefined;
  }
}
