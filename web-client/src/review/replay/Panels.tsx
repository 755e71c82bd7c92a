import { useTable } from "../../table/model/context";
import { BankStock, Players } from "../../table/panels/Players";
import { useMedia } from "../../ui/hooks/useMedia";
import { useAnalysisTabs } from "../analysis/useAnalysisTabs";
import { useReviewed } from "../model/reviewed";
import { MoveLog } from "./MoveLog";
import { type Tab, type TabChoice, Tabs } from "./Tabs";

// The same width as in replay.css.
export const ROOMY = "(min-width: 1200px) and (min-height: 600px)";

function Seats() {
  const { Panel } = useTable().variant;
  // The table of a running game may hide the bank's counts.
  const over = useReviewed().replay.game.finished_at !== undefined;
  return (
    <>
      <Players openHands />
      {over && <BankStock />}
      {Panel && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it must scroll by keyboard
        <section className="side-panel paper" aria-label={Panel.name} tabIndex={0}>
          <h2>{Panel.name}</h2>
          <Panel.Body />
        </section>
      )}
    </>
  );
}

/** The players, the log and the charts: side by side where there is room, and otherwise one at a time. */
export function Panels({ advise, tab }: { advise(): void; tab: TabChoice }) {
  const charts = useAnalysisTabs(advise);
  const roomy = useMedia(ROOMY);
  const log: Tab = { id: "log", body: <MoveLog /> };
  if (!roomy) {
    const players: Tab = { id: "players", body: <Seats /> };
    return <Tabs tabs={[...charts, log, players]} {...tab} />;
  }
  return (
    <>
      <aside className="side">
        <Seats />
        {charts.length > 0 && <div className="side-log paper">{log.body}</div>}
      </aside>
      <Tabs tabs={charts.length > 0 ? charts : [log]} {...tab} />
    </>
  );
}
