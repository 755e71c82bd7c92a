import type { ReactNode } from "react";
import { Dice } from "../../../art/Die";
import { Bulb } from "../../../art/glyphs";
import { type Art, Icon } from "../../../art/Icon";
import type { OpeningReport, SeatReport } from "../../../protocol/generated";
import { reportHash } from "../../../routes/report";
import { nameOf } from "../../../table/model/queries";
import { words as review } from "../../../wording/review";
import { CERTAIN } from "../../analysis/chances";
import { useReviewed } from "../../model/reviewed";
import { asChange, inPoints } from "../figures";
import { words } from "../wording";
import { luckGradeOf, playGradeOf } from "./grades";
import { MistakeCard } from "./MistakeCard";

interface TotalProps {
  title: string;
  art: Art;
  grade: string;
  change: number;
  /** The change that fills half the bar. Both totals share it, so that they can be compared. */
  scale: number;
  children: ReactNode;
}

function Total({ title, art, grade, change, scale, children }: TotalProps) {
  const width = (50 * Math.abs(change)) / scale;
  return (
    <section className="report-total paper" aria-label={title} data-sign={Math.sign(change)}>
      <Icon art={art} />
      <h2>
        <small>{title}</small> {grade}
      </h2>
      <b className="report-figure">{asChange(change)}</b>
      <div className="report-bar">
        <span style={{ left: `${change < 0 ? 50 - width : 50}%`, width: `${width}%` }} />
      </div>
      <p>
        {children} {Math.abs(change) > CERTAIN && <span className="hint">{words.overHundred}</span>}
      </p>
    </section>
  );
}

function luckInWords({ luck }: SeatReport, chance: string): string {
  if (luck === 0) return words.evenedOut;
  return (luck > 0 ? words.gave : words.took)(inPoints(luck), chance);
}

function playInWords({ cost, decisions }: SeatReport, chance: string): string {
  if (decisions === 0) return words.noDecisions;
  return cost === 0 ? words.costNothing(decisions) : words.cost(decisions, inPoints(cost), chance);
}

function SetUp({ seat, opening, chance }: { seat: number; opening: OpeningReport; chance: string }) {
  const { replay, timeline } = useReviewed();
  const wasFinished = timeline.rounds.length > 0;
  const { grade, cost, mistake, placements } = opening;
  return (
    <section className="report-part report-setup paper" aria-label={words.setUp}>
      <div className="stack">
        <h2>
          <small>{words.setUp}</small> {grade ? words.grades[grade] : words.noGrade}
        </h2>
        <p>
          {wasFinished && words.afterSetUp(chance, review.percent(opening.chance / CERTAIN))}{" "}
          {cost > 0 && words.setUpCost(inPoints(cost))}
        </p>
        {placements.length > 0 && (
          <a className="button" href={reportHash(replay.game.code, seat, "setup")}>
            {words.seeCorners}
          </a>
        )}
      </div>
      {mistake && <MistakeCard seat={seat} mistake={mistake} />}
    </section>
  );
}

/** It names no better move, so that each can still be found. */
export function Report({ seat, report, team }: { seat: number; report: SeatReport; team: boolean }) {
  const { replay, opening: table } = useReviewed();
  const mine = replay.game.seat === seat;
  const chance = team ? words.chances.team : mine ? words.chances.mine : words.chances.of(nameOf(seat, table));
  const { luck, cost, decisions, mistakes, opening } = report;
  const scale = Math.max(CERTAIN, Math.abs(luck), cost);
  return (
    <>
      <div className="report-totals">
        <Total title={words.luck} art={Dice} grade={words.lucks[luckGradeOf(report)]} change={luck} scale={scale}>
          {luckInWords(report, chance)}
        </Total>
        <Total title={words.decisions} art={Bulb} grade={words.plays[playGradeOf(report)]} change={-cost} scale={scale}>
          {playInWords(report, chance)}
        </Total>
      </div>
      {decisions > 0 && (
        <section className="report-part paper" aria-label={words.costliest}>
          <h2>{words.costliest}</h2>
          {mistakes.length === 0 ? (
            <p>{words.noMistakes}</p>
          ) : (
            <div className="report-mistakes">
              {mistakes.map((mistake) => (
                <MistakeCard key={mistake.move} seat={seat} mistake={mistake} />
              ))}
            </div>
          )}
        </section>
      )}
      <SetUp seat={seat} opening={opening} chance={chance} />
      <p className="report-method">{words.method}</p>
    </>
  );
}
