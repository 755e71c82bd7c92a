import { useState } from "react";
import type { Counts } from "../../protocol/types";
import { SendButton } from "../../table/actions/SendButton";
import { CardButton, CardRow } from "../../table/cards/CardRow";
import { useActions, useDraft, useTable } from "../../table/model/context";
import { goodLook, resourcesOf } from "../../table/model/looks";
import { legalOf } from "../../table/model/moves";
import { Who } from "../../table/text/phrases";
import { Dialog } from "../../ui/Dialog";
import { words as common } from "../../wording/table";
import { escapeOf } from "./looks";
import { words } from "./wording";

/** The player picks a card and then who gets it. The form stays open for the turn's other gifts. */
export function GiveForm({ close }: { close(): void }) {
  const table = useTable();
  const { play } = useActions();
  const [picked, setPicked] = useState(useDraft().good);
  const gifts = legalOf("give_card", table);
  const held: Counts = table.hand?.resources ?? {};
  const choices = gifts.filter(({ resource }) => resource === picked);
  const title = words.giveCards(escapeOf(table).gifts_left);
  return (
    <Dialog sheet docked title={title} className="card-form" onClose={close}>
      <p className="form-text">
        <b>{title}</b>
        <br />
        {choices.length > 0 ? words.pickReceiver : words.pickGift}
      </p>
      <CardRow label={words.yourCards} place="hand" tone="give">
        {resourcesOf(table).map((good) => {
          const { name } = goodLook(good, table);
          const possible = gifts.some(({ resource }) => resource === good);
          const chosen = possible && good === picked;
          return (
            <CardButton
              key={good}
              good={good}
              aria-label={words.giveGood(name)}
              aria-pressed={chosen}
              picked={chosen ? -1 : 0}
              held={held[good] ?? 0}
              whyNot={!possible && common.haveNone(name)}
              onClick={() => setPicked(good)}
            />
          );
        })}
      </CardRow>
      <div className="form-buttons">
        {choices.map((gift) => {
          const theirs: Counts | undefined = table.view.hands[gift.to]?.resources;
          return (
            <SendButton
              key={gift.to}
              className="button seat-button"
              data-choice={JSON.stringify(gift)}
              aria-description={words.giveGood(goodLook(gift.resource, table).name)}
              onClick={() => play(gift)}
            >
              <Who seat={gift.to} /> {theirs && <small>{words.has(theirs[gift.resource] ?? 0)}</small>}
            </SendButton>
          );
        })}
      </div>
    </Dialog>
  );
}
