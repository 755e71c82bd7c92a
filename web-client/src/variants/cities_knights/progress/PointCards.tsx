import { Icon } from "../../../art/Icon";
import { entriesOf } from "../../../protocol/counts";
import { useTable } from "../../../table/model/context";
import { cardLook } from "../../../table/model/looks";

/** The point cards that lie face up before a player. */
export function PointCards({ seat }: { seat: number }) {
  const table = useTable();
  return entriesOf(table.view.players[seat]?.played).map(([card]) => {
    const { name, art } = cardLook(card, table);
    return (
      <span key={card} className="stat point-card" role="img" title={name} aria-label={name}>
        <Icon art={art} />
      </span>
    );
  });
}
