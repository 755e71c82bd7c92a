import { Icon } from "../../art/Icon";
import { Button } from "../../ui/Button";
import { keyName } from "../../ui/useShortcut";
import { words } from "../../wording/table";
import { useActions, useTable } from "../model/context";
import { buttonsOf, leadsTo, lookOf, movesBehind } from "../model/moves";
import { useOffers } from "../offers/folding";
import { StripControls } from "../switches/StripControls";
import { Cards, cardsInWords } from "../text/phrases";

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
    <Button
      className={main ? "button action main" : "button action"}
      tone={main && legal ? "gold" : undefined}
      greyed={!legal}
      whyNot={main && legal && tooSoon}
      data-move={type}
      aria-label={look.name}
      aria-keyshortcuts={look.key && keyName(look.key)}
      title={look.key && `${look.name} (${keyName(look.key)})`}
      aria-pressed={focus === type || openForm === type || undefined}
      aria-description={facts.filter(Boolean).join("; ") || undefined}
      onClick={() => start(type)}
    >
      <Icon art={look.art} />
      {look.name}
      {price && (
        <span className="price">
          <Cards cards={price} className="price" />
          {otherPrices.length > 0 && "…"}
        </span>
      )}
      {left !== undefined && <span className="action-left" data-badge={left} />}
    </Button>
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
