import type { ReactNode } from "react";
import { Button } from "../../ui/Button";
import { words } from "../../wording/review";

export interface Tab {
  id: keyof typeof words.tabs;
  body: ReactNode;
}

export interface TabChoice {
  /** If this screen has no such tab, it shows the first. */
  chosen?: string;
  choose(id: Tab["id"]): void;
}

export function Tabs({ tabs, chosen, choose }: TabChoice & { tabs: readonly Tab[] }) {
  const shown = tabs.find(({ id }) => id === chosen) ?? tabs[0];
  if (!shown) return null;
  // These are plain buttons, because ARIA tabs would take the arrow keys away from the replay.
  return (
    <div className="review-tabs paper">
      <nav aria-label={words.sections}>
        {tabs.map(({ id }) => (
          <Button key={id} className="tab" aria-pressed={id === shown.id} onClick={() => choose(id)}>
            {words.tabs[id]}
          </Button>
        ))}
      </nav>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
      <section key={shown.id} className="review-tab" aria-label={words.tabs[shown.id]} tabIndex={0}>
        {shown.body}
      </section>
    </div>
  );
}
