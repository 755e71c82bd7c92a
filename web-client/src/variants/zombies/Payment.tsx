import { type Art, Icon } from "../../art/Icon";
import { City, Settlement, ShortRoad } from "../../art/pieces";
import { covers, total } from "../../protocol/counts";
import type { Counts } from "../../protocol/types";
import { SendButton } from "../../table/actions/SendButton";
import { CardPicker, whyNotFromHand } from "../../table/cards/CardPicker";
import { usePickedCards } from "../../table/cards/usePickedCards";
import { useActions, useTable } from "../../table/model/context";
import { legalOf } from "../../table/model/moves";
import { isCity } from "../../table/model/queries";
import { Dialog } from "../../ui/Dialog";
import { words as common } from "../../wording/table";
import { inMyColor } from "../classic/moves";
import { Claws } from "./art";
import { outlookOf, type Piece } from "./outlook";
import { words } from "./wording";

const [MyRoad, MySettlement, MyCity] = [inMyColor(ShortRoad), inMyColor(Settlement), inMyColor(City)];

function PieceWorth({ art, name, worth, spare }: { art: Art; name: Piece; worth: number; spare: number }) {
  const label = words.pieceWorth(name, worth, spare);
  return (
    <span className="payment-piece" role="img" title={label} aria-label={label} data-spare={spare > 0}>
      <Icon art={art} />
      {words.pays(worth)}
    </span>
  );
}

function Pieces() {
  const table = useTable();
  const { worth } = outlookOf(table);
  const roads = legalOf("demolish_road", table).length;
  const buildings = legalOf("demolish_building", table);
  const cities = buildings.filter(({ corner }) => isCity(corner, table)).length;
  return (
    <span className="payment-pieces">
      <PieceWorth art={MyRoad} name="road" worth={worth.road} spare={roads} />
      <PieceWorth art={MySettlement} name="settlement" worth={worth.settlement} spare={buildings.length - cities} />
      <PieceWorth art={MyCity} name="city" worth={worth.city} spare={cities} />
    </span>
  );
}

/** Cards are picked together and confirmed once. The sheet leaves the board free, because pieces are given up there. */
export function Payment({ owed }: { owed: number }) {
  const table = useTable();
  const { play } = useActions();
  const moves = legalOf("pay_damage_card", table);
  const held: Counts = table.hand?.resources ?? {};
  const [picked, setPicked] = usePickedCards("pay_damage_card", (cards) => covers(held, cards) && total(cards) <= owed);
  const count = total(picked);

  function pay() {
    const [first, ...more] = moves.flatMap((move) => Array.from({ length: picked[move.resource] ?? 0 }, () => move));
    if (first) play(first, ...more);
    setPicked({});
  }

  return (
    <Dialog sheet docked className="card-form payment" title={words.payment}>
      {total(held) > 0 ? (
        <CardPicker
          label={words.owed(owed)}
          side="give"
          value={picked}
          onChange={setPicked}
          whyNot={(good) => whyNotFromHand(good, picked, table) || (count === owed && common.enoughPicked)}
        />
      ) : (
        <p className="form-text" data-alone>
          <b>
            <Icon art={Claws} /> {words.owed(owed)}.
          </b>{" "}
          {words.noCards}
        </p>
      )}
      <div className="form-buttons">
        <Pieces />
        {total(held) > 0 && (
          <SendButton className="button whole-line" whyNot={count === 0 && words.pickFirst} onClick={pay}>
            {words.payCards(count)}
          </SendButton>
        )}
      </div>
    </Dialog>
  );
}
