/** The choice of the players to whom an offer goes. */
import { useTable } from "../../../table/model/context";
import { nameOf } from "../../../table/model/queries";
import type { Table } from "../../../table/model/types";
import { SeatCrest } from "../../../table/text/phrases";
import { Button, type ButtonProps } from "../../../ui/Button";
import { words } from "../wording";

/** Returns the seats that the player may address an offer to. Out of turn, there is no choice. */
export function partnersOf({ seat, view }: Table): number[] {
  if (seat !== view.turn.seat) return [];
  return [...view.players.keys()].filter((other) => other !== seat && !view.players[other]?.out);
}

/** Shows who is addressed. `to` is undefined for everyone. */
export function AddresseesButton({ to, ...rest }: ButtonProps & { to: readonly number[] | undefined }) {
  const table = useTable();
  const names = to?.map((seat) => nameOf(seat, table)).join(", ");
  return (
    <Button className="button addressed" aria-description={names} {...rest}>
      <small>{words.to}</small> <span>{to?.map((seat) => <SeatCrest key={seat} seat={seat} />) ?? words.everyone}</span>
    </Button>
  );
}

export function Addressees({ leftOut, onChange }: { leftOut: readonly number[]; onChange(leftOut: number[]): void }) {
  const table = useTable();
  return (
    <fieldset className="addressees" aria-label={words.offerTo}>
      {partnersOf(table).map((seat) => (
        <Button
          key={seat}
          repeats
          aria-label={nameOf(seat, table)}
          aria-pressed={!leftOut.includes(seat)}
          onClick={() =>
            onChange(leftOut.includes(seat) ? leftOut.filter((other) => other !== seat) : [...leftOut, seat])
          }
        >
          <SeatCrest seat={seat} />
          <bdi>{nameOf(seat, table)}</bdi>
        </Button>
      ))}
    </fieldset>
  );
}
