import "./report.css";
import { Back } from "../../../art/glyphs";
import type { Fetched } from "../../../net/http";
import { useSession, useTitles } from "../../../net/useSession";
import type { Analysis } from "../../../protocol/generated";
import { gameHash } from "../../../routes/review";
import { roomHash } from "../../../routes/rooms";
import { TableContext } from "../../../table/model/context";
import { nameOf } from "../../../table/model/queries";
import { IconLink } from "../../../ui/Button";
import { Pending } from "../../../ui/Pending";
import { words as review } from "../../../wording/review";
import { dateOf } from "../../model/pastTable";
import { useReviewed } from "../../model/reviewed";
import { words } from "../wording";
import { Report } from "./Report";
import { SeatChoice } from "./SeatChoice";

function Header({ seat }: { seat: number }) {
  const { replay, opening } = useReviewed();
  const { game } = replay;
  const titleOf = useTitles();
  const atTable = useSession().room?.code === game.code;
  const [href, label] = atTable ? [roomHash(game.code), words.toResults] : [gameHash(game.code), words.toReplay];
  return (
    <header className="review-top">
      <IconLink art={Back} label={label} href={href} />
      <h1>
        {seat === game.seat ? words.myReport : words.reportOf(nameOf(seat, opening))}{" "}
        <small>
          <bdi>{game.name ?? titleOf(game.variant)}</bdi> · {dateOf(game)}
        </small>
      </h1>
      {atTable && (
        <a className="button" data-tone="glass" href={gameHash(game.code)}>
          {words.replay}
        </a>
      )}
    </header>
  );
}

function WhyNoReport({ fetched }: { fetched: Fetched<Analysis> }) {
  const { game } = useReviewed().replay;
  const analysis = fetched.data;
  if (game.finished_at === undefined) return <p className="pending">{words.notOver}</p>;
  if (!analysis) return <Pending fetched={fetched} />;
  if (analysis.status !== "working") return <p className="pending">{words.impossible}</p>;
  return (
    <label className="pending analysing">
      {review.analysing(review.percent(analysis.percent / 100))}
      <progress max="100" value={analysis.percent} />
    </label>
  );
}

/** One seat's report, beside the list of all. */
export function ReportScreen({ seat, fetched }: { seat: number; fetched: Fetched<Analysis> }) {
  const { opening } = useReviewed();
  const { reports = [], team = false } = fetched.data ?? {};
  const report = reports[seat];
  return (
    <TableContext value={opening}>
      <main className="sea" style={opening.variant.theme}>
        <div className="reports">
          <Header seat={seat} />
          {reports.length > 1 && <SeatChoice chosen={seat} reports={reports} team={team} />}
          {report ? (
            <Report key={seat} seat={seat} report={report} team={team && reports.length > 1} />
          ) : (
            <div className="paper">
              <WhyNoReport fetched={fetched} />
            </div>
          )}
        </div>
      </main>
    </TableContext>
  );
}
