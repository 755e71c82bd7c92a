import { type ReactNode, useState } from "react";
import { Button } from "../../ui/Button";
import { words } from "../../wording/review";

export interface Tab {
  name: string;
  body: ReactNode;
}

export function Tabs({ tabs }: { tabs: readonly Tab[] }) {
  const [chosen, setChosen] = useState<string>();
  const shown = tabs.find(({ name }) => name === chosen) ?? tabs[0];
  if (!shown) return null;
  // These are plain buttons, because ARIA tabs would take the arrow keys away from the replay.
  return (
    <div className="review-tabs paper">
      <nav aria-label={words.sections}>
        {tabs.map(({ name }) => (
          <Button key={name} className="tab" aria-pressed={name === shown.name} onClick={() => setChosen(name)}>
            {name}
          </Button>
        ))}
      </nav>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
      <section key={shown.name} className="review-tab" aria-label={shown.name} tabIndex={0}>
        {shown.body}
      </section>
    </div>
  );
}
