import { SendButton } from "../actions/SendButton";
import { useActions, useDraft, useTable } from "../model/context";
import { isComplete, lookOf } from "../model/moves";
import { nameOf } from "../model/queries";

/** Lights a player's tile while the open form has a move that names them. The keyboard uses the form's buttons. */
export function SeatTarget({ seat, type }: { seat: number; type: string }) {
  const table = useTable();
  const draft = useDraft();
  const { play, closeForm } = useActions();
  const { name, target, lacks, Form } = lookOf(type, table.variant);
  const moves = table.legal.filter(isComplete).filter((move) => move.type === type && target?.(move) === seat);
  const move = moves.find((move) => !lacks?.(move, draft)) ?? moves[0];
  if (!move) return null;
  return (
    <SendButton
      className="seat-target"
      title={`${name}: ${nameOf(seat, table)}`}
      aria-label={`${name}: ${nameOf(seat, table)}`}
      aria-hidden
      tabIndex={-1}
      whyNot={lacks?.(move, draft)}
      onClick={() => {
        play(move);
        // A form of the move's own may have more to offer.
        if (!Form) closeForm();
      }}
    />
  );
}
