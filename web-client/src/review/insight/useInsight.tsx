import "./insight.css";
import { useEffect, useEffectEvent, useMemo } from "react";
import { type Asked, useAnswer } from "../../net/http";
import type { Analysis, Statistics } from "../../protocol/generated";
import { Pending } from "../../ui/Pending";
import { words } from "../../wording/review";
import { asPlayer, gamePath } from "../api";
import type { Tab } from "../replay/Panels";
import { useReviewed } from "../replay/reviewed";
import { CardFlows } from "./CardFlows";
import { Luck } from "./Luck";
import { Buildings, Chances, Points, Swings } from "./Race";
import { totalsOf } from "./totals";

const POLL_MS = 600;

function useAnalysis(path: string | undefined): Asked<Analysis> {
  const asked = useAnswer<Analysis>(asPlayer, path);
  const askAgain = useEffectEvent(asked.askAgain);
  useEffect(() => {
    if (asked.answer?.status !== "working") return;
    const timer = setTimeout(() => askAgain(), POLL_MS);
    return () => clearTimeout(timer);
  }, [asked.answer]);
  return asked;
}

/** The tabs of charts. A running game has none, since they would give away hands. */
export function useInsight(advise: () => void): Tab[] {
  const { replay, opening } = useReviewed();
  const { code, finished_at } = replay.game;
  const over = finished_at !== undefined;
  const asked = useAnswer<Statistics>(asPlayer, over ? gamePath(code, "statistics") : undefined);
  const analysis = useAnalysis(over ? gamePath(code, "analysis") : undefined);
  const statistics = asked.answer;
  const totals = useMemo(() => statistics && totalsOf(statistics), [statistics]);
  if (!over) return [];

  const pending = <Pending asked={asked} />;
  const points = statistics ? <Points points={statistics.points} /> : pending;
  const race = (
    <>
      <Chances asked={analysis} />
      {opening.variant.scored ? points : <Buildings />}
      {analysis.answer?.status === "done" && <Swings analysis={analysis.answer} advise={advise} />}
    </>
  );
  return [
    { name: words.tabs.race, body: race },
    { name: words.tabs.luck, body: totals && statistics ? <Luck rolls={statistics.rolls} totals={totals} /> : pending },
    { name: words.tabs.cards, body: totals ? <CardFlows flows={totals.flows} /> : pending },
  ];
}
