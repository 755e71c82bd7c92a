/** The buttons that lead to the offers on a phone, and away from them. */
import { glyph, Swap } from "../../art/glyphs";
import { Icon } from "../../art/Icon";
import { Button, IconButton } from "../../ui/Button";
import { useCompact } from "../../ui/hooks/useMedia";
import { words } from "../../wording/offers";
import { Count } from "../cards/Card";
import { useTable } from "../model/context";
import { awaitsMyAnswer } from "../model/offers";
import { useOffers } from "./folding";

const Down = glyph("M-13-6 0 7 13-6");

function ShowOffers({ count, onClick }: { count: number; onClick(): void }) {
  return (
    <Button className="button round show-offers" tone="gold" aria-label={words.show(count)} onClick={onClick}>
      <Icon art={Swap} />
      <Count>{count}</Count>
    </Button>
  );
}

export function OffersToggle() {
  const { offers, folded, setFolded } = useOffers();
  if (!useCompact() || offers.length === 0) return null;
  if (folded) return <ShowOffers count={offers.length} onClick={() => setFolded(false)} />;
  return <IconButton tone="glass" art={Down} label={words.hide} onClick={() => setFolded(true)} />;
}

/** For a form that covers offers which wait for the player. `onClick` must close the form. */
export function WaitingOffersButton({ onClick }: { onClick(): void }) {
  const table = useTable();
  const { offers, setFolded } = useOffers();
  const waiting = offers.filter(
    (offer) => awaitsMyAnswer(offer, table) || (offer.maker === table.seat && offer.accepted.length > 0),
  );
  if (!useCompact() || waiting.length === 0) return null;
  return (
    <ShowOffers
      count={waiting.length}
      onClick={() => {
        setFolded(false);
        onClick();
      }}
    />
  );
}
