import "./summary.css";
import { type ReactNode, useMemo, useRef } from "react";
import { Star } from "../../art/cards";
import { Dice } from "../../art/Die";
import { Bars } from "../../art/glyphs";
import { type Art, Icon } from "../../art/Icon";
import { asPlayer, gamePath } from "../../net/api";
import { useFetch } from "../../net/http";
import { useGameInfo } from "../../net/useSession";
import type { Statistics } from "../../protocol/generated";
import type { Outcome } from "../../protocol/types";
import { standingsOf } from "../../table/ending/Standings";
import { useTable } from "../../table/model/context";
import { nameOf } from "../../table/model/queries";
import { who } from "../../table/text/phrases";
import { endingOf } from "../../table/text/sentences";
import { Pending } from "../../ui/Pending";
import { translate } from "../../wording/server";
import { words } from "../../wording/summary";
import { useAnalysis } from "../analysis/useAnalysis";
import { ReportLink } from "../coach/ReportLink";
import { feudOf, luckOf, numbersOf, turningPointOf } from "./facts";
import { plainText } from "./plainText";
import { ShareSummary } from "./ShareSummary";
import { TurningPoint } from "./TurningPoint";

/** The elements with `data-summary` are the lines of the text that is shared. */
function Point({ art, children }: { art: Art; children: ReactNode }) {
  return (
    <p className="talking-point">
      <Icon art={art} />
      <span data-summary>{children}</span>
    </p>
  );
}

function luckInWords({ lucky, unlucky }: ReturnType<typeof luckOf>): ReactNode {
  if (lucky && unlucky) return words.luckyAndUnlucky(who(lucky.seat), lucky.cards, who(unlucky.seat), unlucky.cards);
  if (lucky) return words.lucky(who(lucky.seat), lucky.cards);
  return unlucky && words.unlucky(who(unlucky.seat), unlucky.cards);
}

function sentencesOf(statistics: Statistics) {
  const numbers = numbersOf(statistics);
  const feud = feudOf(statistics);
  const { length: rolls } = statistics.rolls;
  return {
    luck: luckInWords(luckOf(statistics)),
    numbers: numbers && words.numbers(rolls, numbers.hot.sum, numbers.hot.count, numbers.cold.sum, numbers.cold.count),
    thefts: feud && words.thefts(who(feud.thief), who(feud.victim), feud.cards, feud.all),
  };
}

/** The result as a spectator would read it, because the summary goes to others. The end screen shows it already. */
function Result({ outcome }: { outcome: Outcome }) {
  const table = { ...useTable(), seat: null };
  const game = useGameInfo(table.room.variant);
  const map = table.room.own_map?.name;
  const { title, text } = endingOf(outcome, table);
  const players = standingsOf(outcome.winners, table).map(({ seat, points }) =>
    table.variant.scored ? `${nameOf(seat, table)} ${points}` : nameOf(seat, table),
  );
  return (
    <div hidden>
      <p data-summary>
        hexhold{game && ` · ${translate({ message: game.title, key: game.title_key })}`}
        {map && ` · ${map}`}: {title(outcome, table)}
      </p>
      {text && <p data-summary>{text(outcome, table)}</p>}
      <p data-summary>{players.join(" · ")}</p>
    </div>
  );
}

/** The dice, the thefts and the turning point of the game that has just ended. Each appears when the server has it. */
export default function TalkingPoints({ outcome }: { outcome: Outcome }) {
  const { room, variant, seat } = useTable();
  const section = useRef<HTMLElement>(null);
  const statistics = useFetch<Statistics>(asPlayer, gamePath(room.code, "statistics"));
  const analysis = useAnalysis(gamePath(room.code, "analysis"));
  const told = useMemo(() => statistics.data && sentencesOf(statistics.data), [statistics.data]);
  const searching = !analysis.error && (analysis.data?.status ?? "working") === "working";
  const swing = analysis.data?.status === "done" && turningPointOf(analysis.data);
  const nothing = told && !told.luck && !told.numbers && !told.thefts && !searching && !swing && !analysis.error;

  return (
    <>
      <ReportLink code={room.code} seat={seat ?? undefined} analysis={analysis.data} />
      <section ref={section} className="talking-points" aria-label={words.title}>
        <Result outcome={outcome} />
        <h3>{words.title}</h3>
        {!told && <Pending fetched={statistics} />}
        {told?.luck && <Point art={Dice}>{told.luck}</Point>}
        {told?.numbers && <Point art={Bars}>{told.numbers}</Point>}
        {told?.thefts && <Point art={variant.robber.art}>{told.thefts}</Point>}
        {analysis.data && swing && (
          <Point art={Star}>
            <TurningPoint analysis={analysis.data} swing={swing} />
          </Point>
        )}
        {told && searching && <p className="hint">{words.searching}</p>}
        {told && analysis.error && <Pending fetched={analysis} />}
        {nothing && <p className="hint">{words.tooShort}</p>}
        <ShareSummary lines={() => Array.from(section.current?.querySelectorAll("[data-summary]") ?? [], plainText)} />
      </section>
    </>
  );
}
