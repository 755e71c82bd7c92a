import { useEffect } from "react";
import { gamePath } from "../../net/api";
import { reportInHash } from "../../routes/report";
import { useHash } from "../../routes/rooms";
import { Waiting } from "../../ui/CenteredScreen";
import { useAnalysis } from "../analysis/useAnalysis";
import { useReviewed } from "../model/reviewed";
import type { Viewpoint } from "../replay/TopBar";
import { mistakesOf } from "./mistakes";
import { MistakeScreen } from "./position/MistakeScreen";
import { SetUpScreen } from "./position/SetUpScreen";
import { ReportScreen } from "./report/ReportScreen";

/** Shows a seat's report, or the position from it that the address names. */
export default function CoachScreen({ viewpoint: { seat: seenBy, choose, loaded } }: { viewpoint: Viewpoint }) {
  const { game } = useReviewed().replay;
  const { seat: named = -1, part } = reportInHash(useHash()) ?? {};
  const seat = game.players[named] ? named : (game.seat ?? 0);
  const over = game.finished_at !== undefined;
  const analysis = useAnalysis(over ? gamePath(game.code, "analysis") : undefined);
  useEffect(() => {
    if (over) choose(seat);
  }, [over, choose, seat]);

  const report = analysis.data?.reports?.[seat];
  const mistakes = report ? mistakesOf(report) : [];
  const index = mistakes.findIndex(({ move }) => move === part);
  const mistake = mistakes[index];
  const placements = (part === "setup" && report?.opening.placements) || [];
  if (!mistake && placements.length === 0) return <ReportScreen seat={seat} fetched={analysis} />;
  // A position must never show what its seat could not see.
  if (seenBy !== seat || !loaded) return <Waiting />;
  if (!mistake) return <SetUpScreen key={seat} seat={seat} placements={placements} />;
  return <MistakeScreen key={mistake.move} seat={seat} mistake={mistake} next={mistakes[index + 1]} />;
}
