import "./offers.css";
import { type ReactNode, useState } from "react";
import { Ban, Cross, Dots, Minus, Swap, Tick } from "../../art/glyphs";
import { type Art, Icon } from "../../art/Icon";
import { paintStyle } from "../../art/pieces";
import { total } from "../../protocol/counts";
import type { LegalMove, Offer } from "../../protocol/types";
import { Button, type ButtonProps, IconButton } from "../../ui/Button";
import { Switch } from "../../ui/Switch";
import { showToast } from "../../ui/toasts";
import { words } from "../../wording/table";
import { useActions, useTable } from "../model/context";
import { legalOf } from "../model/moves";
import { answerOf, offersInSight } from "../model/offers";
import { isRefused, nameOf, paintOfSeat } from "../model/queries";
import type { Table } from "../model/types";
import { Cards, SeatCrest, Who } from "../text/phrases";

const ANSWER_MARKS = { accepted: Tick, countered: Swap, declined: Cross, thinking: Dots };

function Answer({ offer, seat }: { offer: Offer; seat: number }) {
  const table = useTable();
  const answer = answerOf(offer, seat, table);
  const label = `${nameOf(seat, table)} ${words.answer[answer]}`;
  return (
    <span className="answer" role="img" aria-label={label} title={label} data-answer={answer}>
      <SeatCrest seat={seat} />
      <Icon art={ANSWER_MARKS[answer]} />
    </span>
  );
}

function termsOf(offer: Offer, { seat }: Table): ReactNode {
  const who = <Who seat={offer.maker} />;
  const give = <Cards cards={offer.give} />;
  const get = <Cards cards={offer.get} />;
  const mine = offer.maker === seat;
  if (total(offer.get) === 0) return mine ? words.youInvite(give) : words.invites(who, give);
  if (mine) return words.youOffer(give, get);
  if (!offer.to.some((other) => other === seat)) return words.offersOthers(who, give, get);
  return offer.counters === undefined ? words.offersYou(who, give, get) : words.counters(who, give, get);
}

/** In a row there is room only for the button's picture. */
function Reply({ inRow, art, label, ...rest }: ButtonProps & { inRow?: boolean; art: Art; label: string }) {
  return inRow ? <IconButton art={art} label={label} {...rest} /> : <Button {...rest}>{label}</Button>;
}

function OfferCard({ offer, inRow }: { offer: Offer; inRow?: boolean }) {
  const table = useTable();
  const { play, complete, explain, refuseOffers, considerOffer } = useActions();
  const isThis = (move: LegalMove) => "offer" in move && move.offer === offer.number;
  const accept = legalOf("accept_trade", table).find(isThis);
  const decline = legalOf("decline_trade", table).find(isThis);
  const counter = legalOf("counter_trade", table).find(isThis);
  const cancel = legalOf("cancel_trade", table).find(isThis);
  const confirms = legalOf("confirm_trade", table).filter(isThis);
  const agreed = table.seat !== null && offer.accepted.includes(table.seat);
  const maker = nameOf(offer.maker, table);
  const reply = { inRow, "aria-description": words.offerBy(maker) };
  // The server explains a type of move, so it has no reason to give while another offer can be accepted.
  const cannotPay = !accept && legalOf("accept_trade", table).length > 0 && words.cannotAccept;
  const answering = inRow && offer.counters !== undefined && offer.maker !== table.seat;
  return (
    <li
      className="offer paper"
      style={paintStyle(paintOfSeat(offer.maker, table))}
      aria-label={words.offerBy(maker)}
      data-offer={offer.number}
      tabIndex={-1}
    >
      <p>
        {termsOf(offer, table)}{" "}
        <span className="answers">
          {!answering && offer.to.map((seat) => <Answer key={seat} offer={offer} seat={seat} />)}
        </span>
      </p>
      {!inRow && (accept || decline || counter) && (
        <IconButton
          art={Ban}
          label={words.refuseAll(maker)}
          onClick={() => {
            refuseOffers(offer.maker, true);
            showToast(words.nowRefusing(maker));
          }}
        />
      )}
      <div className="row">
        {confirms.map((move) => (
          <Button
            key={move.with}
            tone="green"
            aria-label={words.tradeWith(nameOf(move.with, table))}
            onClick={() => play(move)}
          >
            <Icon art={Tick} /> {inRow ? <SeatCrest seat={move.with} /> : <Who seat={move.with} />}
          </Button>
        ))}
        {(accept || decline) && !agreed && total(offer.get) > 0 && (
          <Reply
            {...reply}
            art={Tick}
            label={words.accept}
            tone="green"
            greyed={!accept}
            whyNot={cannotPay}
            onClick={() => (accept ? play(accept) : explain("accept_trade"))}
          />
        )}
        {counter && (
          <Reply
            {...reply}
            art={Swap}
            label={words.counter}
            onClick={() => {
              considerOffer?.(offer.number);
              complete(counter);
            }}
          />
        )}
        {decline && <Reply {...reply} art={Cross} label={words.decline} onClick={() => play(decline)} />}
        {cancel && <Reply {...reply} art={Cross} label={words.withdraw} onClick={() => play(cancel)} />}
      </div>
    </li>
  );
}

/** The offers on the table, with each player's answer. The maker picks the partner. */
export function Offers({ inRows }: { inRows?: boolean }) {
  const offers = offersInSight(useTable());
  return (
    <ul className="offers" aria-label={words.offers} tabIndex={offers.length > 1 ? 0 : undefined}>
      {offers.map((offer) => (
        <OfferCard key={offer.number} offer={offer} inRow={inRows} />
      ))}
    </ul>
  );
}

/** Many offers lie over the board, one row each, so that they can be compared. The player can fold them away. */
export function OfferRows() {
  const table = useTable();
  const { focus } = useActions();
  const offers = offersInSight(table);
  const newest = offers.at(-1)?.number ?? 0;
  // A newer offer unfolds them again.
  const [foldedAt, setFoldedAt] = useState<number>();
  // They must not cover the spot that is being decided.
  if (focus) return null;
  return (
    <div className="offer-rows">
      {foldedAt !== undefined && foldedAt >= newest ? (
        <Button tone="gold" onClick={() => setFoldedAt(undefined)}>
          <Icon art={Swap} /> {words.showOffers(offers.length)}
        </Button>
      ) : (
        <>
          <Offers inRows />
          <IconButton tone="glass" art={Minus} label={words.hideOffers} onClick={() => setFoldedAt(newest)} />
        </>
      )}
    </div>
  );
}

/** Shows a switch for each other player, which accepts or refuses their offers. */
export function OfferSwitches() {
  const table = useTable();
  const { refuseOffers } = useActions();
  return (
    <div className="switches">
      {[...table.view.players.keys()]
        .filter((seat) => seat !== table.seat)
        .map((seat) => (
          <Switch
            key={seat}
            label={words.offersFrom(<Who seat={seat} />)}
            on={!isRefused(seat, table)}
            onChange={(on) => refuseOffers(seat, !on)}
          />
        ))}
    </div>
  );
}
