import type { Side } from "../../board/framing";
import { counted } from "../say";

const SIDES = { top: "above", right: "to the right", bottom: "below", left: "to the left" };

export const en = {
  toSpots: "Go to the lit spots",
  spotsBeyond: (count: number, side: Side) => `${counted(count, "more lit spot")} ${SIDES[side]}`,
  which: (moves: string[]) => `${moves.join(" or ")}? Pick one`,
  cards: (count: number) => counted(count, "card"),
};
