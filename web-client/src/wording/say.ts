/** Helpers for writing the files of words. */
import { createElement, Fragment, type ReactNode } from "react";

/** A player, some cards or a place, with its icon. */
export type Part = ReactNode;

/** Tags a template whose gaps hold parts, so that each language can put them in its own order. */
export function say(texts: TemplateStringsArray, ...parts: Part[]): ReactNode {
  return createElement(Fragment, null, ...texts.flatMap((text, index) => [text, parts[index]]));
}

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
}

/**
 * A prompt has two forms: one tells the player what to do, and one follows the name of another player who must do it.
 */
export type Prompt = readonly [mine: Part, theirs: Part];
