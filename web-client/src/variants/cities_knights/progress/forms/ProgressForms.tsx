/** The forms in which a progress card, or a deck of them, is picked. */
import { useState } from "react";
import { Icon } from "../../../../art/Icon";
import { entriesOf } from "../../../../protocol/counts";
import type { Counts } from "../../../../protocol/types";
import { SendButton } from "../../../../table/actions/SendButton";
import { CardFace, Count } from "../../../../table/cards/Card";
import { CardRow } from "../../../../table/cards/CardRow";
import { useActions, useTable } from "../../../../table/model/context";
import { cardLook } from "../../../../table/model/looks";
import { nameOf } from "../../../../table/model/queries";
import type { FormProps } from "../../../../table/model/types";
import { Button } from "../../../../ui/Button";
import { Dialog } from "../../../../ui/Dialog";
import { tracks } from "../../looks";
import { realmOf } from "../../realm";
import type { MoveOf } from "../legal";
import { backs } from "../looks";
import { words } from "../wording";
import { FinishButton } from "./FinishButton";

interface CardFormProps extends FormProps<MoveOf<"discard_progress" | "take_progress">> {
  title: string;
  /** Names the row of the cards. */
  label: string;
  held: Counts | undefined;
  /** Shown until a card is tapped, and then that card's help is. */
  help: string;
  send(card: string): string;
}

function CardForm({ moves, close, title, label, held, help, send }: CardFormProps) {
  const table = useTable();
  const { play } = useActions();
  const [picked, setPicked] = useState<string>();
  const chosen = moves.find(({ card }) => card && card === picked);
  const declined = moves.find(({ card }) => !card);
  const look = chosen?.card && cardLook(chosen.card, table);
  return (
    <Dialog sheet docked title={title} className="card-form progress-form" onClose={close}>
      <p className="form-text" aria-live="polite">
        {look && <b>{look.name}.</b>} {look?.help ?? help}
      </p>
      <CardRow label={label} place="hand">
        {entriesOf(held).map(([card, count]) => {
          const { name, art, color = "" } = cardLook(card, table);
          return (
            <Button
              key={card}
              className="card-button"
              aria-label={words.pick(count > 1 ? `${name} × ${count}` : name)}
              aria-pressed={card === picked}
              title={name}
              repeats
              onClick={() => setPicked(card)}
            >
              <CardFace look={{ name, art, color }}>{count > 1 && <Count>{count}</Count>}</CardFace>
            </Button>
          );
        })}
      </CardRow>
      <div className="form-buttons">
        {declined && (
          <SendButton tone="gold" onClick={() => play(declined)}>
            {words.takeNone}
          </SendButton>
        )}
        <FinishButton move={chosen} missing={words.pickFirst} done={() => setPicked(undefined)}>
          {send(look?.name ?? "…")}
        </FinishButton>
      </div>
    </Dialog>
  );
}

export function DiscardForm(props: FormProps<MoveOf<"discard_progress">>) {
  const { hand, view } = useTable();
  return (
    <CardForm
      {...props}
      title={words.discard}
      label={words.yourCards}
      held={hand?.cards}
      help={view.step?.type === "discarding_progress" ? words.pickCard : words.playOrDiscard}
      send={words.discardThis}
    />
  );
}

export function SpyForm(props: FormProps<MoveOf<"take_progress">>) {
  const table = useTable();
  const shown = table.hand?.shown;
  return (
    <CardForm
      {...props}
      title={words.cards.spy.name}
      label={words.handOf(shown ? nameOf(shown.seat, table) : "")}
      held={shown?.cards}
      help={words.pickCard}
      send={words.takeThis}
    />
  );
}

export function DrawForm({ moves, close }: FormProps<MoveOf<"draw_progress">>) {
  const table = useTable();
  return (
    <Dialog sheet docked title={words.draw} className="card-form" onClose={close}>
      <div className="form-buttons decks" data-layout="many">
        {realmOf(table).decks.map(({ track, cards: left }) => (
          <FinishButton
            key={track}
            className="button choice deck-button"
            aria-label={words.drawFrom(tracks[track].name)}
            aria-description={words.cardsLeft(left)}
            move={moves.find((move) => move.track === track)}
            missing={words.emptyDeck}
          >
            <Icon art={backs[track].art} /> {tracks[track].name} <small>{words.cardsLeft(left)}</small>
          </FinishButton>
        ))}
      </div>
    </Dialog>
  );
}
