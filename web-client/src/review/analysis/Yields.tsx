import { Icon } from "../../art/Icon";
import { total } from "../../protocol/counts";
import { goodLook } from "../../table/model/looks";
import { Who } from "../../table/text/phrases";
import { words } from "../../wording/review";
import { usePosition, useReviewed } from "../model/reviewed";
import { Figure } from "./Figure";
import type { Totals } from "./totals";

/** What the rolls gave each seat, kind by kind. A kind that nobody ever got has no column. */
export function Yields({ yields }: Pick<Totals, "yields">) {
  const { opening } = useReviewed();
  const { position } = usePosition();
  const goods = Object.keys(opening.variant.goods).filter((good) => yields.at(-1)?.some((cards) => cards[good]));
  if (goods.length === 0) return null;
  return (
    <Figure title={words.yields}>
      <table className="figures yields">
        <thead>
          <tr>
            <td />
            {goods.map((good) => (
              <th key={good} scope="col">
                <Icon art={goodLook(good, opening).art} label={goodLook(good, opening).name} />
              </th>
            ))}
            <th scope="col">{words.total}</th>
          </tr>
        </thead>
        <tbody>
          {[...(yields[position] ?? []).entries()].map(([seat, cards]) => (
            <tr key={seat}>
              <th scope="row">
                <Who seat={seat} />
              </th>
              {goods.map((good) => (
                <td key={good}>{cards[good] ?? 0}</td>
              ))}
              <td>
                <b>{total(cards)}</b>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </Figure>
  );
}
