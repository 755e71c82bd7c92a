import { Dots, Tick } from "../../art/glyphs";
import { Icon } from "../../art/Icon";
import { entriesOf } from "../../protocol/counts";
import type { Counts } from "../../protocol/types";
import { Button } from "../../ui/Button";
import { words } from "../../wording/offers";
import { Bundle, Count } from "../cards/Card";
import { useActions, useTable } from "../model/context";
import { awaitsMyAnswer, movesOn } from "../model/offers";
import { nameOf } from "../model/queries";
import { useDeclineCountdown } from "../switches/AutoDecline";
import { cardsInWords, SeatCrest } from "../text/phrases";
import { useOffers } from "./folding";
import { OfferItem, type OfferProps } from "./OfferItem";

/** More kinds of card than this on one side need the whole tile. */
const KINDS_BESIDE_BUTTON = 2;

function Side({ cards, gain }: { cards: Counts; gain?: boolean }) {
  return (
    <span className="tile-side" data-gain={gain} data-badge={gain ? "+" : "−"}>
      {entriesOf(cards).length > 0 ? <Bundle cards={cards} /> : <Icon art={Dots} />}
    </span>
  );
}

/** One of many offers, small enough to compare them all. A tap on its terms opens it. */
export function OfferTile({ offer, position, open }: Required<OfferProps> & { open(): void }) {
  const table = useTable();
  const { play } = useActions();
  const countdown = useDeclineCountdown(offer);
  const { tooSoon } = useOffers();
  const { accept, confirms } = movesOn(offer, table);
  const maker = nameOf(offer.maker, table);
  const [gain, loss] = offer.maker === table.seat ? [offer.get, offer.give] : [offer.give, offer.get];
  const fits = [gain, loss].every((cards) => entriesOf(cards).length <= KINDS_BESIDE_BUTTON);
  const seconds = awaitsMyAnswer(offer, table) && countdown?.secondsLeft;
  return (
    <OfferItem offer={offer} shape="tile">
      <Button
        className="tile-terms"
        aria-label={words.among(words.open, position, maker)}
        aria-description={words.gainAndLoss(cardsInWords(gain, table), cardsInWords(loss, table))}
        title={maker}
        onClick={open}
      >
        <Side cards={gain} gain />
        <Side cards={loss} />
        {!(accept && fits) && (
          <span className="tile-maker">
            <SeatCrest seat={offer.maker} />
          </span>
        )}
        {confirms.length > 0 && <span className="tile-accepted" data-badge={`✓${confirms.length}`} />}
        {seconds ? <Count>{seconds}</Count> : null}
      </Button>
      {accept && fits && (
        <Button
          className="button reply"
          tone="green"
          data-move={accept.type}
          aria-label={words.among(words.accept, position, maker)}
          whyNot={tooSoon}
          onClick={() => play(accept)}
        >
          <SeatCrest seat={offer.maker} />
          <Icon art={Tick} />
        </Button>
      )}
    </OfferItem>
  );
}
