import { useState } from "react";
import type { Counts } from "../../protocol/types";
import { Count, GoodCard } from "../../table/Card";
import { goodLook, resourcesOf } from "../../table/looks";
import { legalOf } from "../../table/moves";
import { Good, who } from "../../table/phrases";
import { useActions, useTable } from "../../table/table";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { escapeOf } from "./looks";
import { words } from "./wording";

/** Pick a card, then who gets it. It stays open for the turn's other gifts. */
export function GiveForm({ close }: { close(): void }) {
  const table = useTable();
  const { play } = useActions();
  const [picked, setPicked] = useState<string>();
  const gifts = legalOf("give_card", table);
  const held: Counts = table.hand?.resources ?? {};
  const choices = gifts.filter(({ resource }) => resource === picked);
  return (
    <Dialog sheet title={words.giveCards(escapeOf(table).gifts_left)} onClose={close}>
      <fieldset className="picker" aria-label={words.yourCards}>
        <div className="picker-row">
          {resourcesOf(table).map((good) => (
            <Button
              key={good}
              className="picker-card"
              aria-label={words.giveGood(goodLook(good, table).name)}
              aria-pressed={good === picked && choices.length > 0}
              disabled={gifts.every(({ resource }) => resource !== good)}
              onClick={() => setPicked(good)}
            >
              <GoodCard good={good} empty={!held[good]}>
                {held[good] ? <Count>{held[good]}</Count> : null}
              </GoodCard>
            </Button>
          ))}
        </div>
      </fieldset>
      {choices.map((gift) => {
        const theirs: Counts | undefined = table.view.hands[gift.to]?.resources;
        return (
          <Button
            key={gift.to}
            tone="green"
            className="button choice"
            data-choice={JSON.stringify(gift)}
            onClick={() => play(gift)}
          >
            <span>
              {words.gift(<Good good={gift.resource} />, who(gift.to), theirs && (theirs[gift.resource] ?? 0))}
            </span>
          </Button>
        );
      })}
      {choices.length === 0 && <p className="hint">{words.pickGift}</p>}
    </Dialog>
  );
}
