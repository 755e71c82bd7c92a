/** Sorts the legal moves into spots on the board and buttons. It knows no move by name. */
import type { Move } from "../../protocol/generated";
import type { LegalMove } from "../../protocol/types";
import { humanize } from "../../wording/shell";
import type { MoveLook, Table, Variant } from "./types";

export function lookOf(type: string, variant: Variant): MoveLook {
  // The cast is safe, because a look is found by the type of the moves that it is given.
  return (variant.moves as Record<string, MoveLook | undefined>)[type] ?? { name: humanize(type) };
}

export function isUrgent(type: string, table: Table): boolean {
  const { urgent = false } = lookOf(type, table.variant);
  return typeof urgent === "function" ? urgent(table) : urgent;
}

export function isComplete(move: LegalMove): move is Move {
  return !("open" in move);
}

export function legalOf<Type extends LegalMove["type"]>(type: Type, { legal }: Table) {
  return legal.filter((move): move is Extract<LegalMove, { type: Type }> => move.type === type);
}

/** Whether the type of any legal move starts with one of these prefixes. */
export function may({ legal }: Table, ...starts: string[]): boolean {
  return legal.some(({ type }) => starts.some((start) => type.startsWith(start)));
}

export function placeOf(move: LegalMove, table: Table): string | undefined {
  const look = lookOf(move.type, table.variant);
  if (look.place) return look.place(move, table);
  if (look.places) return look.places(move, [])[0];
  if (look.Form || !isComplete(move)) return undefined;
  const { corner, edge, hex } = move as { corner?: string; edge?: string; hex?: string };
  return corner ?? edge ?? hex;
}

/** Every place that a move takes something to or picks. */
export function targetsOf(move: Move, table: Table): string[] {
  const { places } = lookOf(move.type, table.variant);
  const first = placeOf(move, table);
  const targets = first ? [first] : [];
  for (;;) {
    const next = places?.(move, targets).find((place) => !targets.includes(place));
    if (!next) return targets;
    targets.push(next);
  }
}

/** Whether the button of `type` leads to the moves of `other`: its own, an alternative's, or those that share its form. */
export function leadsTo(type: string, other: string, variant: Variant): boolean {
  const { Form, alternatives = [] } = lookOf(type, variant);
  return other === type || alternatives.includes(other) || (Form !== undefined && lookOf(other, variant).Form === Form);
}

/**
 * The lit spots, each with the moves that can be made there. A move with an origin is at its piece until the player has
 * `picked` that up. One that has several `places` is at those that may follow the `tapped` ones.
 */
export function spotsOf(
  table: Table,
  focus: string | undefined,
  picked?: string,
  tapped: readonly string[] = [],
): Map<string, Move[]> {
  const spots = new Map<string, Move[]>();
  for (const move of table.legal.filter(isComplete)) {
    const look = lookOf(move.type, table.variant);
    const origin = look.origin?.(move);
    const place = origin && !picked ? origin : placeOf(move, table);
    const lit = focus ? leadsTo(focus, move.type, table.variant) : !look.armed;
    if (!place || !lit || (picked && origin !== picked)) continue;
    for (const spot of look.places?.(move, tapped) ?? [place]) spots.set(spot, [...(spots.get(spot) ?? []), move]);
  }
  return spots;
}

/** A piece of the player's that a type of move is for. It has a `whyNot` if it can't make that move now. */
export interface Movable {
  type: string;
  whyNot?: string;
}

/** The pieces that the player may try to pick up, by place. With a `focus`, only those for that type of move. */
export function movablesOf(table: Table, focus: string | undefined): Map<string, Movable> {
  const movables = new Map<string, Movable>();
  for (const type of focus ? [focus] : Object.keys(table.variant.moves)) {
    const { origin, stuck } = lookOf(type, table.variant);
    if (!origin) continue;
    for (const [place, whyNot] of stuck?.(table) ?? []) movables.set(place, { type, whyNot });
    for (const move of table.legal) if (move.type === type) movables.set(origin(move), { type });
  }
  return movables;
}

/** The places at which a tap opens the variant's `pieceMenu`. There are none while a move is begun. */
export function menusOf(table: Table, spots: ReadonlyMap<string, Move[]>, focus: string | undefined): string[] {
  const menu = table.variant.pieceMenu;
  if (!menu || focus) return [];
  return menu
    .placesOf(table)
    .filter((place) => (spots.get(place) ?? []).every(({ type }) => menu.moves.includes(type)));
}

/** The legal moves behind a type's button. */
export function movesBehind(type: string, { legal, variant }: Table): LegalMove[] {
  return legal.filter((move) => leadsTo(type, move.type, variant));
}

/** The move types that a tap on a card in the hand may begin. */
export function handTypes(table: Table): string[] {
  return Object.keys(table.variant.moves).filter((type) => lookOf(type, table.variant).fromHand?.(table));
}

export interface Buttons {
  bar: string[];
  main?: string;
  tray: string[];
}

/** The move types that have a button now. Every legal move is behind one of them, or on a spot or a card. */
export function buttonsOf(table: Table): Buttons {
  const look = (type: string) => lookOf(type, table.variant);
  const known = Object.keys(table.variant.moves);
  const legal = [...new Set<string>(table.legal.map(({ type }) => type))];
  const needsButton = (type: string) =>
    look(type).armed || table.legal.some((move) => move.type === type && !placeOf(move, table));
  const firstOfItsForm = (type: string, index: number, types: string[]) =>
    !look(type).Form || types.findIndex((other) => look(other).Form === look(type).Form) === index;

  const mains = known.filter((type) => look(type).button === "main");
  const [main = mains[0], ...spareMains] = mains.filter((type) => legal.includes(type));
  const tray = legal.filter((type) => (look(type).button ?? "tray") === "tray" && needsButton(type));
  const expected = known.filter((type) => !legal.includes(type) && look(type).expected?.(table));
  const bar = known.filter((type) => look(type).button === "bar").filter(firstOfItsForm);
  const withFollowers = (type: string): string[] => [
    type,
    ...bar.filter((other) => look(other).after === type).flatMap(withFollowers),
  ];
  return {
    bar: bar.filter((type) => !look(type).after).flatMap(withFollowers),
    main,
    tray: [...spareMains, ...tray.filter(firstOfItsForm), ...expected],
  };
}
