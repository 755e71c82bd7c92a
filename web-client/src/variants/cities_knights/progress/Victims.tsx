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
  return (
    <>
      {who(seat)}{" "}
      <span className="named">
        {tracks.flatMap(({ track, cards }) =>
          oneByOne({ [track]: cards }).map(({ key }) => (
            <Icon key={key} art={backs[track].art} label={backs[track].name} />
          )),
        )}
      </span>
    </>
  );
}

export function WithKnights({ seat }: { seat: number }) {
  const table = useTable();
  return (
    <>
      {who(seat)}{" "}
      <span className="named">
        {holdingsOf(seat, table)?.knights.map(({ corner, strength, active }) => (
          <Icon key={corner} label={words.knightOfStrength(strength)}>
            <SmallKnight paint={paintOfSeat(seat, table)} strength={strength} active={active} />
          </Icon>
        ))}
      </span>
    </>
  );
}
