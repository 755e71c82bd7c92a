import { Cross, Dots, Swap, Tick } from "../../art/glyphs";
import { Icon } from "../../art/Icon";
import type { Offer } from "../../protocol/types";
import { words } from "../../wording/offers";
import { useTable } from "../model/context";
import { answerOf } from "../model/offers";
import { nameOf } from "../model/queries";
import { SeatCrest } from "../text/phrases";

const MARKS = { accepted: Tick, countered: Swap, declined: Cross, thinking: Dots };

/** How each of these seats has answered an offer. */
export function Answers({ offer, seats }: { offer: Offer; seats: readonly number[] }) {
  const table = useTable();
  return (
    <span className="answers">
      {seats.map((seat) => {
        const answer = answerOf(offer, seat, table);
        const label = `${nameOf(seat, table)} ${words.answer[answer]}`;
        return (
          <span key={seat} className="answer" role="img" aria-label={label} title={label} data-answer={answer}>
            <SeatCrest seat={seat} />
            <Icon art={MARKS[answer]} />
          </span>
        );
      })}
    </span>
  );
}
