import { words } from "../../wording/news";
import { TableContext } from "../model/context";
import { tableAtEvent } from "../model/formerBoard";
import { sentenceOf } from "../text/sentences";
import { headlinersOf, type Story } from "./queue";
import type { Report } from "./reports";

/** A loss that has no headline is explained by its move's first line in the log. */
function ReportText({ report: { headline, entry, table } }: { report: Report }) {
  const event = headline?.event ?? entry.events.find((event) => sentenceOf(event, table) !== null);
  if (!event) return null;
  return <TableContext value={tableAtEvent(event, table)}>{headline?.text ?? sentenceOf(event, table)}</TableContext>;
}

/** A story's headlines, one to a line. They name players and hexes as they were at the time. */
export function Headlines({ story }: { story: Story }) {
  const { shown, more } = headlinersOf(story);
  return shown.map((report, index) => (
    <span key={report.key} className="news-headline">
      {index === 0 && report.missed && <small>{words.whileAway} </small>}
      <ReportText report={report} />
      {index === shown.length - 1 && more && <small> {words.andMore}</small>}{" "}
    </span>
  ));
}
