import { Dialog } from "../../ui/Dialog";
import { words } from "../../wording/news";
import { TableContext } from "../model/context";
import { timedOutText } from "../text/SeatEventText";
import { sentenceOf } from "../text/sentences";
import { LossText } from "./LossText";
import { hasLosses } from "./losses";
import { lossesOf, type Story } from "./queue";
import type { Report } from "./reports";

function MoveLines({ report: { entry, table } }: { report: Report }) {
  const sentences = entry.events.filter(({ type }) => type !== "turn_began").map((event) => sentenceOf(event, table));
  const lines = entry.timedOut === undefined ? sentences : [timedOutText(entry.timedOut), ...sentences];
  return (
    <TableContext value={table}>
      <div className="story-move">
        {[...lines.entries()].map(([key, line]) => line !== null && <p key={key}>{line}</p>)}
      </div>
    </TableContext>
  );
}

/** The player's losses, and every line that the log has about a story's moves. */
export function WholeStory({ story, onClose }: { story: Story; onClose(): void }) {
  const losses = lossesOf(story);
  const moves = story.filter(({ entry }, index) => entry !== story[index - 1]?.entry);
  return (
    <Dialog prose className="story" title={words.wholeStory} onClose={onClose}>
      {hasLosses(losses) && (
        <p className="story-losses">
          <LossText losses={losses} />
        </p>
      )}
      {moves.map((report) => (
        <MoveLines key={report.key} report={report} />
      ))}
    </Dialog>
  );
}
