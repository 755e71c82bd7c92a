import "./analysis.css";
import { useMemo } from "react";
import { asPlayer, gamePath } from "../../net/api";
import { useFetch } from "../../net/http";
import type { Statistics } from "../../protocol/generated";
import { Pending } from "../../ui/Pending";
import { ReportLink } from "../coach/ReportLink";
import { useReviewed } from "../model/reviewed";
import type { Tab } from "../replay/Tabs";
import { CardFlows } from "./CardFlows";
import { Luck } from "./Luck";
import { Buildings, Chances, Points, Swings } from "./Race";
import { totalsOf } from "./totals";
import { useAnalysis } from "./useAnalysis";

/** The tabs of charts. A running game has none, since they would give away hands. */
export function useAnalysisTabs(advise: () => void): Tab[] {
  const { replay, opening } = useReviewed();
  const { code, finished_at } = replay.game;
  const over = finished_at !== undefined;
  const fetched = useFetch<Statistics>(asPlayer, over ? gamePath(code, "statistics") : undefined);
  const analysis = useAnalysis(over ? gamePath(code, "analysis") : undefined);
  const statistics = fetched.data;
  const totals = useMemo(() => statistics && totalsOf(statistics), [statistics]);
  if (!over) return [];

  const pending = <Pending fetched={fetched} />;
  const points = statistics ? <Points points={statistics.points} /> : pending;
  const race = (
    <>
      <ReportLink code={code} seat={replay.game.seat} analysis={analysis.data} />
      <Chances fetched={analysis} />
      {opening.variant.scored ? points : <Buildings />}
      {analysis.data?.status === "done" && <Swings analysis={analysis.data} advise={advise} />}
    </>
  );
  return [
    { id: "race", body: race },
    { id: "luck", body: totals && statistics ? <Luck rolls={statistics.rolls} totals={totals} /> : pending },
    { id: "cards", body: totals ? <CardFlows flows={totals.flows} yields={totals.yields} /> : pending },
  ];
}
