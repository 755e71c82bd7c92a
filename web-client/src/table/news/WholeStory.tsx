import { Dialog } from "../../ui/Dialog";
import { words } from "../../wording/news";
import { TableContext } from "../model/context";
import { timedOutText } from "../text/SeatEventText";
import { sentenceOf } from "../text/sentences";
import { Headlines } from "./Headlines";
import { LossText } from "./LossText";
import { hasLosses } from "./losses";
import { lossesOf, type Story } from "./queue";
import { isLoss, type Report } from "./reports";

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

/** A story's headline and losses, and every line that the log has about its moves. */
export function WholeStory({ story, onClose }: { story: Story; onClose(): void }) {
  const losses = lossesOf(story);
  const moves = story.filter(({ entry }, index) => entry !== story[index - 1]?.entry);
  return (
    <Dialog prose className="story" title={words.wholeStory} onClose={onClose}>
      <p className="story-lead" data-tone={isLoss(story[0]) ? "loss" : undefined}>
        <Headlines story={story} />
        {hasLosses(losses) && <LossText losses={losses} />}
      </p>
      {moves.map((report) => (
        <MoveLines key={report.key} report={report} />
      ))}
    </Dialog>
  );
}
