import "../offers/offers.css";
import { useState } from "react";
import { flushSync } from "react-dom";
import { Back } from "../../art/glyphs";
import { Icon } from "../../art/Icon";
import { Button } from "../../ui/Button";
import { focusOn } from "../../ui/focus";
import { useCompact } from "../../ui/hooks/useMedia";
import { Switch } from "../../ui/Switch";
import { words } from "../../wording/offers";
import { useActions, useTable } from "../model/context";
import { ROOM_FOR_OFFERS } from "../model/offers";
import { isRefused } from "../model/queries";
import { useOffers } from "../offers/folding";
import { OfferRow } from "../offers/OfferRow";
import { OfferTile } from "../offers/OfferTile";
import { Who } from "../text/phrases";

/** The offers on the table, with each player's answer. Many are shown as tiles, of which one can be opened. */
export function Offers() {
  const { offers, folded } = useOffers();
  const compact = useCompact();
  const [openNumber, setOpenNumber] = useState<number>();
  const tiled = offers.length > ROOM_FOR_OFFERS;
  const opened = offers.find(({ number }) => number === openNumber);
  if (openNumber !== undefined && !(tiled && opened)) setOpenNumber(undefined);

  // The button that was pressed goes away, so the keyboard's focus must follow.
  function open(number: number | undefined) {
    flushSync(() => setOpenNumber(number));
    focusOn(".offer");
  }

  if (folded || offers.length === 0) return null;

  const several = offers.length > 1;
  return (
    <ul
      className="offers"
      aria-label={words.list}
      data-several={several}
      data-tiled={tiled && !opened}
      tabIndex={several ? 0 : undefined}
    >
      {opened ? (
        <>
          <li>
            <Button className="button all-offers" onClick={() => open(undefined)}>
              <Icon art={Back} /> {words.backToAll(offers.length)}
            </Button>
          </li>
          <OfferRow offer={opened} />
        </>
      ) : (
        offers.map((offer, index) =>
          tiled ? (
            <OfferTile key={offer.number} offer={offer} position={index + 1} open={() => open(offer.number)} />
          ) : (
            <OfferRow
              key={offer.number}
              offer={offer}
              position={several ? index + 1 : undefined}
              card={!compact && !several}
            />
          ),
        )
      )}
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
