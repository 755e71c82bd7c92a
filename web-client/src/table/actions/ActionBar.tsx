import { memo } from "react";
import { Icon } from "../../art/Icon";
import type { Counts } from "../../protocol/types";
import { Button } from "../../ui/Button";
import { keyName } from "../../ui/hooks/useShortcut";
import { words } from "../../wording/table";
import { type Actions, useActions, useTable } from "../model/context";
import { buttonsOf, leadsTo, lookOf, movesBehind } from "../model/moves";
import type { MoveLook } from "../model/types";
import { useOffers } from "../offers/folding";
import { StripControls } from "../switches/StripControls";
import { Cards, cardsInWords } from "../text/phrases";

interface ActionButtonProps extends Pick<MoveLook, "name" | "art">, Pick<Actions, "start"> {
  type: string;
  main?: boolean;
  shortcut?: string;
  legal: boolean;
  whyNot?: string | false;
  pressed: boolean;
  description: string;
  price?: Counts;
  hasOtherPrices: boolean;
  left?: number;
}

const ActionButton = memo(function ActionButton(props: ActionButtonProps) {
  const { type, main, name, shortcut, legal, price, left } = props;
  return (
    <Button
      className={main ? "button action main" : "button action"}
      tone={main && legal ? "gold" : undefined}
      greyed={!legal}
      whyNot={props.whyNot}
      data-move={type}
      data-counted={left !== undefined}
      aria-label={name}
      aria-keyshortcuts={shortcut}
      title={shortcut && `${name} (${shortcut})`}
      aria-pressed={props.pressed || undefined}
      aria-description={props.description || undefined}
      onClick={() => props.start(type)}
    >
      <Icon art={props.art} />
      {name}
      {price && (
        <span className="price">
          <Cards cards={price} className="price" />
          {props.hasOtherPrices && "…"}
        </span>
      )}
      {left !== undefined && <span className="action-left" data-badge={left} />}
    </Button>
  );
});

function Action({ type, main }: { type: string; main?: boolean }) {
  const table = useTable();
  const { start, focus, openForm } = useActions();
  const { tooSoon } = useOffers();
  const usual = lookOf(type, table.variant);
  const look = { ...usual, ...usual.lookNow?.(table) };
  const legal = movesBehind(type, table).length > 0;
  const [price, ...otherPrices] = look.prices?.(table) ?? [];
  const left = look.left?.(table);
  const facts = [price && cardsInWords(price, table), left !== undefined && words.left(left)];
  return (
    <ActionButton
      type={type}
      main={main}
      name={look.name}
      art={look.art}
      shortcut={look.key && keyName(look.key)}
      legal={legal}
      whyNot={main && legal && tooSoon}
      pressed={focus === type || openForm === type}
      description={facts.filter(Boolean).join("; ")}
      price={price}
      hasOtherPrices={otherPrices.length > 0}
      left={left}
      start={start}
    />
  );
}

export function ActionBar() {
  const { bar, main } = buttonsOf(useTable());
  return (
    <fieldset className="actions" aria-label={words.actions}>
      {bar.map((type) => (
        <Action key={type} type={type} />
      ))}
      {main && <Action type={main} main />}
    </fieldset>
  );
}

/** The buttons of moves that are legal only now and then. A button is hidden while its form is open. */
export function Tray() {
  const table = useTable();
  const { start, focus, openForm } = useActions();
  return (
    <fieldset className="tray" aria-label={words.choices}>
      {buttonsOf(table).tray.map((type) => {
        const { name, art } = lookOf(type, table.variant);
        return (
          <Button
            key={type}
            data-move={type}
            data-open={openForm !== undefined && leadsTo(type, openForm, table.variant)}
            tone="gold"
            greyed={movesBehind(type, table).length === 0}
            aria-pressed={focus === type || undefined}
            onClick={() => start(type)}
          >
            {art && <Icon art={art} />} {name}
          </Button>
        );
      })}
      <StripControls />
    </fieldset>
  );
}
