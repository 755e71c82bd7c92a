import { useState } from "react";
import type { Counts } from "../../protocol/types";
import { SendButton } from "../../table/actions/SendButton";
import { useActions, useTable } from "../../table/model/context";
import { goodLook } from "../../table/model/looks";
import { legalOf } from "../../table/model/moves";
import { Good, who } from "../../table/text/phrases";
import { Dialog } from "../../ui/Dialog";
import { words as common } from "../../wording/table";
import { GoodPicker } from "../classic/GoodPicker";
import { escapeOf } from "./looks";
import { words } from "./wording";

/** The player picks a card and then who gets it. The form stays open for the turn's other gifts. */
export function GiveForm({ close }: { close(): void }) {
  const table = useTable();
  const { play } = useActions();
  const [picked, setPicked] = useState<string>();
  const gifts = legalOf("give_card", table);
  const held: Counts = table.hand?.resources ?? {};
  const choices = gifts.filter(({ resource }) => resource === picked);
  return (
    <Dialog sheet title={words.giveCards(escapeOf(table).gifts_left)} onClose={close}>
      <GoodPicker
        label={words.yourCards}
        chosen={choices.length > 0 ? picked : undefined}
        choose={setPicked}
        whyNot={(good) =>
          gifts.every(({ resource }) => resource !== good) && common.haveNone(goodLook(good, table).name)
        }
        name={(good) => words.giveGood(goodLook(good, table).name)}
        note={(good) => common.held(held[good] ?? 0)}
      />
      {choices.map((gift) => {
        const theirs: Counts | undefined = table.view.hands[gift.to]?.resources;
        return (
          <SendButton
            key={gift.to}
            className="button choice"
            data-choice={JSON.stringify(gift)}
            onClick={() => play(gift)}
          >
            <span>
              {words.gift(<Good good={gift.resource} />, who(gift.to), theirs && (theirs[gift.resource] ?? 0))}
            </span>
          </SendButton>
        );
      })}
      {choices.length === 0 && <p className="hint">{words.pickGift}</p>}
    </Dialog>
  );
}
