import "./reportLink.css";
import { Bulb, Forward } from "../../art/glyphs";
import { Icon } from "../../art/Icon";
import type { Analysis } from "../../protocol/generated";
import { reportHash } from "../../routes/report";
import { mistakesOf } from "./mistakes";
import { words } from "./wording";

/** Leads to the user's report, or for someone who had no `seat` to those of the players. */
export function ReportLink({ code, seat, analysis }: { code: string; seat?: number; analysis?: Analysis }) {
  if (analysis?.status === "impossible") return null;
  const report = analysis?.reports?.[seat ?? -1];
  const mistakes = report ? mistakesOf(report).length : 0;
  return (
    <a className="button report-link" href={reportHash(code)}>
      <Icon art={Bulb} />
      <span>
        {seat === undefined ? words.reports : words.myReport}{" "}
        <small>{mistakes > 0 ? words.teaserWith(mistakes) : words.teaser}</small>
      </span>
      <Icon art={Forward} />
    </a>
  );
}
