/** Gathers one move from several taps on the board. */
import type { Draft } from "../../../table/model/types";

/** A tap adds its spot. A tap on one that is picked already drops it, and those picked after it. */
export function gather(_move: unknown, draft: Draft, _table: unknown, place: string): Draft {
  const { places = [] } = draft;
  return { ...draft, places: places.includes(place) ? places.slice(0, places.indexOf(place)) : [...places, place] };
}

/** The lit spots of a move whose places may be tapped in any order. */
export function inAnyOrder(places: readonly string[], tapped: readonly string[]): readonly string[] {
  return tapped.every((place) => places.includes(place)) ? places : [];
}

/** The lit spots of a move whose places must be tapped one after the other. */
export function inOrder(places: readonly string[], tapped: readonly string[]): readonly string[] {
  return tapped.every((place, index) => place === places[index]) ? places.slice(0, tapped.length + 1) : [];
}

/** The move that has just the tapped places. The order of the taps is kept if a move has it. */
export function moveAt<M>(tapped: readonly string[], moves: readonly M[], placesOf: (move: M) => readonly string[]) {
  const complete = moves.filter((move) => placesOf(move).length === tapped.length);
  const fits = (lit: typeof inOrder) => complete.find((move) => lit(placesOf(move), tapped).length > 0);
  return fits(inOrder) ?? fits(inAnyOrder);
}

export const edgesOfDiplomat = ({ edge, to }: { edge: string; to?: string }) => (to ? [edge, to] : [edge]);
