/** Names a player whom a card would hit, with what the card could take from them. */
import { Icon } from "../../../art/Icon";
import { oneByOne } from "../../../protocol/counts";
import { useTable } from "../../../table/model/context";
import { paintOfSeat } from "../../../table/model/queries";
import { who } from "../../../table/text/phrases";
import { SmallKnight } from "../art/knights";
import { holdingsOf } from "../realm";
import { backs } from "./looks";
import { words } from "./wording";

export function WithCards({ seat }: { seat: number }) {
  const tracks = holdingsOf(seat, useTable())?.tracks ?? [];
  const held = tracks.flatMap(({ track, cards }) =>
    oneByOne({ [track]: cards }).map(({ key }) => ({ key, ...backs[track] })),
  );
  return (
    <>
      {who(seat)}{" "}
      <span className="victim-pieces" role="img" aria-label={held.map(({ name }) => name).join(", ")}>
        {held.map(({ key, art }) => (
          <Icon key={key} art={art} />
        ))}
      </span>
    </>
  );
}

export function WithKnights({ seat }: { seat: number }) {
  const table = useTable();
  const knights = holdingsOf(seat, table)?.knights ?? [];
  const label = knights.map(({ strength }) => words.knightOfStrength(strength)).join(", ");
  return (
    <>
      {who(seat)}{" "}
      <span className="victim-pieces" role="img" aria-label={label}>
        {knights.map(({ corner, strength, active }) => (
          <Icon key={corner}>
            <SmallKnight paint={paintOfSeat(seat, table)} strength={strength} active={active} />
          </Icon>
        ))}
      </span>
    </>
  );
}
