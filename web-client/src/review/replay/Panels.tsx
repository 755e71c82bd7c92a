import { type ReactNode, useState } from "react";
import { useTable } from "../../table/model/context";
import { BankStock, Players } from "../../table/panels/Players";
import { Button } from "../../ui/Button";
import { useMedia } from "../../ui/useMedia";
import { words } from "../../wording/review";
import { useAnalysisTabs } from "../analysis/useAnalysisTabs";
import { MoveLog } from "./MoveLog";

// The same width as in replay.css.
export const ROOMY = "(min-width: 1200px) and (min-height: 600px)";

export interface Tab {
  name: string;
  body: ReactNode;
}

function Seats() {
  const { Panel } = useTable().variant;
  return (
    <>
      <Players />
      <BankStock />
      {Panel && (
        <section className="side-panel paper" aria-label={Panel.name}>
          <h2>{Panel.name}</h2>
          <Panel.Body />
        </section>
      )}
    </>
  );
}

function Tabs({ tabs }: { tabs: readonly Tab[] }) {
  const [chosen, setChosen] = useState<string>();
  const shown = tabs.find(({ name }) => name === chosen) ?? tabs[0];
  if (!shown) return null;
  // Buttons and not ARIA tabs, which would take the arrow keys from the replay.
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

/** The players, the log and the charts: side by side where there is room, and otherwise one at a time. */
export function Panels({ advise }: { advise(): void }) {
  const charts = useAnalysisTabs(advise);
  const roomy = useMedia(ROOMY);
  const log = { name: words.tabs.log, body: <MoveLog /> };
  if (!roomy) {
    const players = { name: words.tabs.players, body: <Seats /> };
    return <Tabs tabs={[...charts, log, players]} />;
  }
  return (
    <>
      <aside className="side">
        <Seats />
        {charts.length > 0 && <div className="side-log paper">{log.body}</div>}
      </aside>
      <Tabs tabs={charts.length > 0 ? charts : [log]} />
    </>
  );
}
