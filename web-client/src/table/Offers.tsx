import { Cross, Dots, Tick } from "../art/glyphs";
import { Icon } from "../art/Icon";
import { Crest, paintStyle } from "../art/pieces";
import type { Move } from "../protocol/generated";
import type { Offer } from "../protocol/types";
import { Button } from "../ui/Button";
import { words } from "../wording/table";
import { legalOf } from "./moves";
import { Cards, Who } from "./phrases";
import { nameOf, paintOfSeat, useActions, useTable } from "./table";

const ANSWER_MARKS = { accepted: Tick, declined: Cross, thinking: Dots };

function Answer({ offer, seat }: { offer: Offer; seat: number }) {
  const table = useTable();
  const answer = offer.accepted.includes(seat) ? "accepted" : offer.declined.includes(seat) ? "declined" : "thinking";
  const label = `${nameOf(seat, table)} ${words.answer[answer]}`;
  return (
    <span className="answer" role="img" aria-label={label} title={label} data-answer={answer}>
      <Icon>
        <Crest paint={paintOfSeat(seat, table)} />
      </Icon>
      <Icon art={ANSWER_MARKS[answer]} />
    </span>
  );
}

function OfferCard({ offer }: { offer: Offer }) {
  const table = useTable();
  const { play, explain } = useActions();
  const isThis = (move: Move) => "offer" in move && move.offer === offer.number;
  const accept = legalOf("accept_trade", table).find(isThis);
  const decline = legalOf("decline_trade", table).find(isThis);
  const cancel = legalOf("cancel_trade", table).find(isThis);
  const confirms = legalOf("confirm_trade", table).filter(isThis);
  const agreed = table.seat !== null && offer.accepted.includes(table.seat);
  const give = <Cards cards={offer.give} />;
  const get = <Cards cards={offer.get} />;
  const terms = decline || accept ? words.offersYou : words.offersOthers;
  return (
    <li
      className="offer paper"
      style={paintStyle(paintOfSeat(offer.maker, table))}
      aria-label={words.offerBy(nameOf(offer.maker, table))}
    >
      <p>{offer.maker === table.seat ? words.youOffer(give, get) : terms(<Who seat={offer.maker} />, give, get)}</p>
      <div className="row">
        {offer.to.map((seat) => (
          <Answer key={seat} offer={offer} seat={seat} />
        ))}
      </div>
      <div className="row">
        {confirms.map((move) => (
          <Button
            key={move.with}
            tone="green"
            aria-label={words.tradeWith(nameOf(move.with, table))}
            onClick={() => play(move)}
          >
            <Icon art={Tick} /> <Who seat={move.with} />
          </Button>
        ))}
        {(accept || decline) && !agreed && (
          <Button tone="green" greyed={!accept} onClick={() => (accept ? play(accept) : explain("accept_trade"))}>
            {words.accept}
          </Button>
        )}
        {decline && <Button onClick={() => play(decline)}>{words.decline}</Button>}
        {cancel && <Button onClick={() => play(cancel)}>{words.withdraw}</Button>}
      </div>
    </li>
  );
}

/** The offers on the table, with each player's answer. The maker picks the partner. */
export function Offers() {
  return (
    <ul className="offers" aria-label={words.offers}>
      {useTable().view.offers.map((offer) => (
        <OfferCard key={offer.number} offer={offer} />
      ))}
    </ul>
  );
}
