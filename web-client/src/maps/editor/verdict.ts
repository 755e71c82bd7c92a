/** Reads the server's report on a map. */
import { session } from "../../net/useSession";
import type { MapGame, MapProblem, MapReportMessage } from "../../protocol/generated";
import { translate } from "../../wording/server";
import { humanize } from "../../wording/shell";
import { words } from "./wording";

/** Those that keep the map from being played come first. */
export function problemsOf(report: MapReportMessage | undefined): MapProblem[] {
  return [...(report?.problems ?? [])].sort((a, b) => Number(a.is_warning) - Number(b.is_warning));
}

export function playableGames(report: MapReportMessage | undefined): MapGame[] {
  return report?.games.filter(({ refusal }) => !refusal) ?? [];
}

export function whyUnplayable(report: MapReportMessage): string | undefined {
  if (report.file.hexes.length === 0) return words.paintFirst;
  const fault = report.problems.find(({ is_warning }) => !is_warning);
  if (fault) return words.mendFirst(translate(fault.text));
  return playableGames(report).length === 0 ? words.noGame : undefined;
}

export function titleOf(variant: string): string {
  return session.state.welcome?.games.find(({ id }) => id === variant)?.title ?? humanize(variant);
}
