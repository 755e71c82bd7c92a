/** The forms in which one kind of card is named. */
import { type ReactNode, useState } from "react";
import type { Counts } from "../../../../protocol/types";
import { CardButton, CardRow } from "../../../../table/cards/CardRow";
import { useActions, useDraft, useTable } from "../../../../table/model/context";
import { cardLook, goodLook, resourcesOf } from "../../../../table/model/looks";
import { nameOf } from "../../../../table/model/queries";
import type { FormProps } from "../../../../table/model/types";
import { who } from "../../../../table/text/phrases";
import { Dialog } from "../../../../ui/Dialog";
import type { MoveOf } from "../legal";
import { words } from "../wording";
import { FinishButton } from "./FinishButton";

interface GoodFormProps {
  title: string;
  text: ReactNode;
  /** Names the row of the goods. */
  label: string;
  goods: readonly (string | undefined)[];
  picked: string | undefined;
  onPick(good: string): void;
  close(): void;
  /** The buttons that send the move. */
  children: ReactNode;
}

function GoodForm({ title, text, label, goods, picked, onPick, close, children }: GoodFormProps) {
  const table = useTable();
  const held: Counts = table.hand?.resources ?? {};
  const offered = resourcesOf(table).filter((good) => goods.includes(good));
  return (
    <Dialog sheet docked title={title} className="card-form progress-form" onClose={close}>
      <p className="form-text" data-alone={offered.length === 0 || undefined}>
        {text}
      </p>
      {offered.length > 0 && (
        <CardRow label={label} place="hand">
          {offered.map((good) => (
            <CardButton
              key={good}
              good={good}
              aria-label={words.pick(goodLook(good, table).name)}
              aria-pressed={good === picked}
              held={held[good] ?? 0}
              onClick={() => onPick(good)}
            />
          ))}
        </CardRow>
      )}
      <div className="form-buttons">{children}</div>
    </Dialog>
  );
}

type Naming = MoveOf<"play_merchant_fleet" | "play_resource_monopoly" | "play_trade_monopoly">;

/** Makes the form of a card that names a good. Each needs its own, because types that share a form share its moves. */
export function namingForm(card: string, send: (good: string) => string) {
  return function NamingForm({ moves, close }: FormProps<Naming>) {
    const table = useTable();
    const [picked, setPicked] = useState<string>();
    const { name, help } = cardLook(card, table);
    const goods = moves.map(({ resource }) => resource);
    return (
      <GoodForm
        title={name}
        text={help}
        label={words.youName}
        goods={goods}
        picked={picked}
        onPick={setPicked}
        close={close}
      >
        <FinishButton move={moves.find(({ resource }) => resource === picked)} missing={words.pickFirst} done={close}>
          {send(picked ? goodLook(picked, table).name : "…")}
        </FinishButton>
      </GoodForm>
    );
  };
}

/** It stays open for as long as there is an offer to make. */
export function HarborOfferForm({ moves, close }: FormProps<MoveOf<"offer_harbor">>) {
  const table = useTable();
  const draft = useDraft();
  const { setDraft } = useActions();
  const picked = draft.good;
  return (
    <GoodForm
      title={words.cards.commercial_harbor.name}
      text={
        <>
          <b>{words.cards.commercial_harbor.name}.</b> {words.offerHelp}
        </>
      }
      label={words.youOffer}
      goods={moves.map(({ resource }) => resource)}
      picked={picked}
      onPick={(good) => setDraft({ ...draft, good })}
      close={close}
    >
      {[...new Set(moves.map(({ to }) => to))].map((seat) => (
        <FinishButton
          key={seat}
          className="button seat-button"
          aria-label={words.offerTo(nameOf(seat, table))}
          move={moves.find(({ to, resource }) => to === seat && resource === picked)}
          missing={words.pickFirst}
        >
          {who(seat)}
        </FinishButton>
      ))}
    </GoodForm>
  );
}

export function HarborAnswerForm({ moves, close }: FormProps<MoveOf<"answer_harbor">>) {
  const table = useTable();
  const { step } = table.view;
  const [picked, setPicked] = useState<string>();
  const goods = moves.map(({ commodity }) => commodity);
  const hasNone = goods.every((good) => good === undefined);
  const from = step?.type === "answering_harbor" && who(step.from);
  return (
    <GoodForm
      title={words.cards.commercial_harbor.name}
      text={hasNone ? words.noCommodity(from) : words.harborHelp(from)}
      label={words.youGive}
      goods={goods}
      picked={picked}
      onPick={setPicked}
      close={close}
    >
      <FinishButton move={moves.find(({ commodity }) => commodity === picked)} missing={words.pickFirst} done={close}>
        {hasNone ? words.handBack : words.give(picked ? goodLook(picked, table).name : "…")}
      </FinishButton>
    </GoodForm>
  );
}
