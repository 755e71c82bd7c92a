import { covers, total } from "../../protocol/counts";
import type { Move } from "../../protocol/generated";
import type { Counts, LegalMove } from "../../protocol/types";
import { Dialog } from "../../ui/Dialog";
import { words as formWords } from "../../wording/forms";
import { words } from "../../wording/table";
import { CardPicker, whyNotFromHand } from "../cards/CardPicker";
import { usePickedCards } from "../cards/usePickedCards";
import { useActions, useTable } from "../model/context";
import { isComplete, lookOf, placeOf } from "../model/moves";
import type { FormProps } from "../model/types";
import { MoveChoices } from "./MoveChoices";
import { SendButton } from "./SendButton";

const CHOICES_IN_A_ROW = 2;

/** Completes an open move with cards from the hand. If the move has a `count`, exactly that many must be chosen. */
function OpenForm({ move, close }: { move: LegalMove; close(): void }) {
  const table = useTable();
  const { play } = useActions();
  const { count } = move as { count?: number };
  const held: Counts = table.hand?.resources ?? {};
  const look = lookOf(move.type, table.variant);
  const most = count ?? total(held);
  const [cards, setCards] = usePickedCards(move.type, (picked) => covers(held, picked) && total(picked) <= most);
  const missing = (count ?? 1) - total(cards);
  return (
    <>
      <CardPicker
        label={formWords.youLose}
        side="give"
        value={cards}
        onChange={setCards}
        whyNot={(good) => whyNotFromHand(good, cards, table) || (total(cards) === count && words.enoughPicked)}
      />
      <div className="form-buttons">
        <SendButton
          data-move={move.type}
          whyNot={missing > 0 && words.pickMore(missing)}
          onClick={() => {
            play({ type: move.type, cards } as Move);
            close();
          }}
        >
          {look.name} {count !== undefined && words.soMany(total(cards), count)}
        </SendButton>
      </div>
    </>
  );
}

/** The default form for a move type, which makes sure that every legal move can be played. */
export function PlainForm({ moves, close }: FormProps) {
  const table = useTable();
  const [first] = moves;
  if (!first) return null;
  const open = moves.find((move) => !isComplete(move));
  const { name, help } = lookOf(first.type, table.variant);
  const choices = moves.filter(isComplete).filter((move) => !placeOf(move, table));
  const explained = choices.some((move) => lookOf(move.type, table.variant).warn?.(move, table));
  const layout = explained ? "explained" : choices.length > CHOICES_IN_A_ROW ? "many" : undefined;
  return (
    <Dialog sheet docked title={name} className="card-form" onClose={close}>
      {open ? (
        <OpenForm move={open} close={close} />
      ) : (
        <>
          {(help || !explained) && (
            <p className="form-text" data-alone>
              {help ?? <b>{name}</b>}
            </p>
          )}
          <div className="form-buttons" data-layout={layout}>
            <MoveChoices moves={choices} done={close} />
          </div>
        </>
      )}
    </Dialog>
  );
}
