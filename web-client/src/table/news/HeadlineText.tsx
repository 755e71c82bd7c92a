import { TableContext } from "../model/context";
import { tableAtEvent } from "../model/formerBoard";
import { sentenceOf } from "../text/sentences";
import type { Report } from "./reports";

/** A headline names players and hexes as they were when it happened. */
export function HeadlineText({ report: { headline, table } }: { report: Report }) {
  if (!headline) return null;
  const { event, text = sentenceOf(event, table) } = headline;
  return <TableContext value={tableAtEvent(event, table)}>{text}</TableContext>;
}
