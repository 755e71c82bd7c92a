import { roundOf } from "../../table/model/queries";
import { words as review } from "../../wording/review";
import { useReviewed } from "../model/reviewed";
import { words } from "./wording";

/** Says when a move was made, as in "Round 9, move 143". */
export function useMoment(move: number): string {
  const table = useReviewed().tableAt(move - 1);
  return words.moment(table.view.turn.number > 0 ? review.round(roundOf(table)) : review.setUp, move);
}
