import type { Mistake, SeatReport } from "../../protocol/generated";

/** All that can be tried again, in the order in which the report lists it. */
export function mistakesOf({ mistakes, opening }: SeatReport): Mistake[] {
  return opening.mistake ? [...mistakes, opening.mistake] : mistakes;
}
