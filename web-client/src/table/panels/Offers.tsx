import "./offers.css";
import type { ReactNode } from "react";
import { Ban, Cross, Dots, Tick } from "../../art/glyphs";
import { Icon } from "../../art/Icon";
import { paintStyle } from "../../art/pieces";
import { total } from "../../protocol/counts";
import type { LegalMove, Offer } from "../../protocol/types";
import { Button, IconButton } from "../../ui/Button";
import { Switch } from "../../ui/Switch";
import { showToast } from "../../ui/toasts";
import { words } from "../../wording/table";
import { useActions, useTable } from "../model/context";
import { legalOf } from "../model/moves";
import { isRefused, nameOf, paintOfSeat } from "../model/queries";
import type { Table } from "../model/types";
import { Cards, SeatCrest, Who } from "../text/phrases";

const ANSWER_MARKS = { accepted: Tick, declined: Cross, thinking: Dots };

function Answer({ offer, seat }: { offer: Offer; seat: number }) {
  const table = useTable();
  const answer = offer.accepted.includes(seat) ? "accepted" : offer.declined.includes(seat) ? "declined" : "thinking";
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

function OfferCard({ offer }: { offer: Offer }) {
  const table = useTable();
  const { play, complete, explain, refuseOffers } = useActions();
  const isThis = (move: LegalMove) => "offer" in move && move.offer === offer.number;
  const accept = legalOf("accept_trade", table).find(isThis);
  const decline = legalOf("decline_trade", table).find(isThis);
  const counter = legalOf("counter_trade", table).find(isThis);
  const cancel = legalOf("cancel_trade", table).find(isThis);
  const confirms = legalOf("confirm_trade", table).filter(isThis);
  const agreed = table.seat !== null && offer.accepted.includes(table.seat);
  const maker = nameOf(offer.maker, table);
  return (
    <li
      className="offer paper"
      style={paintStyle(paintOfSeat(offer.maker, table))}
      aria-label={words.offerBy(maker)}
      tabIndex={-1}
    >
      <p>
        {termsOf(offer, table)}{" "}
        <span className="answers">
          {offer.to.map((seat) => (
            <Answer key={seat} offer={offer} seat={seat} />
          ))}
        </span>
      </p>
      {(accept || decline || counter) && (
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
            <Icon art={Tick} /> <Who seat={move.with} />
          </Button>
        ))}
        {(accept || decline) && !agreed && total(offer.get) > 0 && (
          <Button tone="green" greyed={!accept} onClick={() => (accept ? play(accept) : explain("accept_trade"))}>
            {words.accept}
          </Button>
        )}
        {counter && <Button onClick={() => complete(counter)}>{words.counter}</Button>}
        {decline && <Button onClick={() => play(decline)}>{words.decline}</Button>}
        {cancel && <Button onClick={() => play(cancel)}>{words.withdraw}</Button>}
      </div>
    </li>
  );
}

export function offersInSight(table: Table): Offer[] {
  return table.view.offers.filter(({ maker }) => !isRefused(maker, table));
}

/** The offers on the table, with each player's answer. The maker picks the partner. */
export function Offers() {
  const offers = offersInSight(useTable());
  return (
    <ul className="offers" aria-label={words.offers} tabIndex={offers.length > 1 ? 0 : undefined}>
      {offers.map((offer) => (
        <OfferCard key={offer.number} offer={offer} />
      ))}
    </ul>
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
