import type { ReactNode } from "react";
import { Ban, Cross, Swap, Tick } from "../../art/glyphs";
import { type Art, Icon } from "../../art/Icon";
import { total } from "../../protocol/counts";
import type { Offer } from "../../protocol/types";
import { Button, type ButtonProps, IconButton } from "../../ui/Button";
import { showToast } from "../../ui/toasts";
import { words } from "../../wording/offers";
import { Bundle, Count } from "../cards/Card";
import { useActions, useTable } from "../model/context";
import { legalOf } from "../model/moves";
import { answerOf, movesOn } from "../model/offers";
import { nameOf } from "../model/queries";
import type { Table } from "../model/types";
import { useDeclineCountdown } from "../switches/AutoDecline";
import { SeatCrest, Who } from "../text/phrases";
import { Answers } from "./Answers";
import { useOffers } from "./folding";
import { OfferItem, type OfferProps } from "./OfferItem";

/** An offer in two lines: who makes it, and its terms. */
function linesOf(offer: Offer, { seat }: Table): [ReactNode, ReactNode] {
  const who = <Who seat={offer.maker} />;
  const give = <Bundle cards={offer.give} />;
  const get = <Bundle cards={offer.get} />;
  const mine = offer.maker === seat;
  if (total(offer.get) === 0)
    return mine ? [words.youOffer, words.forAnything(give)] : [words.offers(who), words.whatDoYouOffer(give)];
  if (mine) return [words.youOffer, words.terms(give, get)];
  if (!offer.to.some((other) => other === seat)) return [words.offers(who), words.terms(give, get)];
  return [(offer.counters === undefined ? words.offersYou : words.counters)(who), words.termsForYou(give, get)];
}

interface ReplyProps extends ButtonProps {
  art: Art;
  text: string;
}

/** A row has room only for the button's picture, and a card shows its text. */
function Reply({ art, text, children, ...rest }: ReplyProps) {
  return (
    <Button className="button reply" title={text} {...rest}>
      <Icon art={art} />
      <span className="reply-text">{text}</span>
      {children}
    </Button>
  );
}

/** One offer with all that can be done about it. As a `card` it is taller, and its buttons have words. */
export function OfferRow({ offer, position, card }: OfferProps & { card?: boolean }) {
  const table = useTable();
  const { play, complete, explain, refuseOffers, considerOffer } = useActions();
  const countdown = useDeclineCountdown(offer);
  const { tooSoon } = useOffers();
  const { accept, decline, counter, cancel, confirms } = movesOn(offer, table);
  const maker = nameOf(offer.maker, table);
  const myAnswer =
    table.seat !== null && offer.to.includes(table.seat) ? answerOf(offer, table.seat, table) : undefined;
  const mayDecline = decline && myAnswer !== "declined";
  const mayAnswer = Boolean(accept ?? decline ?? counter);
  const label = (text: string) => (position ? words.among(text, position, maker) : text);
  const reply = (art: Art, text: string) => ({ art, text, "aria-label": label(text) });
  const [heading, terms] = linesOf(offer, table);
  // A partner's button and the player's own buttons say how they stand.
  const answering = offer.to.filter(
    (seat) => !confirms.some((move) => move.with === seat) && (seat !== table.seat || myAnswer !== "thinking"),
  );

  function refuse() {
    refuseOffers(offer.maker, true);
    showToast(words.nowRefusing(maker));
  }

  return (
    <OfferItem offer={offer} shape={card ? "card" : "row"}>
      <div className="offer-text">
        <p className="offer-heading">
          <span className="offer-title">{heading}</span> <Answers offer={offer} seats={answering} />
        </p>
        <p className="offer-terms">{terms}</p>
      </div>
      <div className="replies">
        {confirms.map((move) => (
          <Button
            key={move.with}
            className="button partner"
            tone="green"
            data-move={move.type}
            data-with={move.with}
            aria-label={label(words.tradeWith(nameOf(move.with, table)))}
            whyNot={tooSoon}
            onClick={() => play(move)}
          >
            <SeatCrest seat={move.with} />
            <bdi>{nameOf(move.with, table)}</bdi>
          </Button>
        ))}
        {(accept || mayDecline) && myAnswer !== "accepted" && total(offer.get) > 0 && (
          <Reply
            {...reply(Tick, words.accept)}
            data-move="accept_trade"
            tone="green"
            greyed={!accept}
            // The server explains a type of move, so it has no reason to give while another offer can be accepted.
            whyNot={accept ? tooSoon : legalOf("accept_trade", table).length > 0 && words.cannotAccept}
            onClick={() => {
              if (!accept) return explain("accept_trade");
              countdown?.stop();
              play(accept);
            }}
          />
        )}
        {counter && (
          <Reply
            {...reply(Swap, words.counter)}
            onClick={() => {
              countdown?.stop();
              considerOffer?.(offer.number);
              complete(counter);
            }}
          />
        )}
        {mayDecline && (
          <Reply
            {...reply(Cross, words.decline)}
            data-move={decline.type}
            onClick={() => (countdown ? countdown.sayNo() : play(decline))}
          >
            {countdown?.secondsLeft ? <Count>{countdown.secondsLeft}</Count> : null}
          </Reply>
        )}
        {cancel && <Reply {...reply(Cross, words.withdraw)} data-move={cancel.type} onClick={() => play(cancel)} />}
        {mayAnswer && (card || !mayDecline) && (
          <IconButton
            className="button round refuse"
            art={Ban}
            label={label(words.refuseAll(maker))}
            onClick={refuse}
          />
        )}
      </div>
    </OfferItem>
  );
}
