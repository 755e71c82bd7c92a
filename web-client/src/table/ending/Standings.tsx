import "./ending.css";
import { Star, Trophy } from "../../art/cards";
import { Icon } from "../../art/Icon";
import { paintStyle } from "../../art/pieces";
import { entriesOf, sumOf } from "../../protocol/counts";
import type { Counts } from "../../protocol/types";
import { words } from "../../wording/table";
import { useTable } from "../model/context";
import { scoreLook } from "../model/looks";
import { paintOfSeat } from "../model/queries";
import { formerHolders } from "../model/seatHistory";
import type { Table } from "../model/types";
import { Named, Who } from "../text/phrases";

/** The parts of a score in the order in which the game names them, awards last. */
function inScoreOrder(score: Counts, { variant }: Table): [string, number][] {
  const order = Object.keys({ ...variant.scores, ...variant.awards });
  return entriesOf(score).sort(([a], [b]) => order.indexOf(a) - order.indexOf(b));
}

/** Says that a seat left the game, and who held it before. */
function SeatStory({ seat }: { seat: number }) {
  const { view, room, log } = useTable();
  // A seat can also be knocked out, and a resignation from long ago is no longer in the log.
  const resigned = log.some(({ events }) => events.some((event) => event.type === "resigned" && event.seat === seat));
  return (
    <>
      {view.players[seat]?.out && <span className="tag">{resigned ? words.resigned : words.out}</span>}
      {formerHolders(room, seat).map(({ moves, name }) => (
        <small key={`${moves} ${name}`} className="hint">
          {words.tookOver(<bdi>{name}</bdi>, moves + 1)}
        </small>
      ))}
    </>
  );
}

/** The parts of a seat's score. Those that the game names are taken out of `other`. */
function scoreOf(seat: number, { view }: Table): Counts {
  const named = view.players[seat]?.named_points ?? [];
  return sumOf([
    { ...view.hands[seat]?.score },
    ...named.map(({ name, points }) => ({ [name]: points, other: -points })),
  ]);
}

/** The seats in the order of the result: the winners first, and then by points. */
export function standingsOf(winners: readonly number[], table: Table) {
  return table.view.hands
    .map((hand, seat) => ({
      seat,
      won: winners.includes(seat),
      points: hand?.points ?? 0,
      score: scoreOf(seat, table),
    }))
    .sort((a, b) => Number(b.won) - Number(a.won) || b.points - a.points);
}

export function Standings({ winners }: { winners: readonly number[] }) {
  const table = useTable();
  return (
    <ol className="standings" aria-label={words.results}>
      {standingsOf(winners, table).map(({ seat, won, points, score }) => (
        <li key={seat} className="standing" data-won={won} style={paintStyle(paintOfSeat(seat, table))}>
          <span className="standing-who">
            <Who seat={seat} /> <SeatStory seat={seat} />
          </span>
          <span className="standing-parts">
            {inScoreOrder(score, table).map(([part, worth]) => {
              const { name, art } = scoreLook(part, table);
              return (
                <span key={part} className="named" title={name}>
                  <Icon art={art} />
                  <span className="visually-hidden">{name} </span>
                  <b>{worth}</b>
                </span>
              );
            })}
          </span>
          <span className="standing-total" role="img" aria-label={words.points(points)}>
            <Icon art={won ? Trophy : Star} />
            {points}
          </span>
        </li>
      ))}
    </ol>
  );
}

/** What earns each kind of point that someone has. It is also the key to the icons in the standings. */
export function ScoreRules() {
  const table = useTable();
  const scored = sumOf(table.view.hands.map((_, seat) => scoreOf(seat, table)));
  const looks = inScoreOrder(scored, table).map(([part]) => scoreLook(part, table));
  if (looks.length === 0) return null;
  return (
    <section className="score-rules" aria-label={words.howPointsAddUp}>
      <h3>{words.howPointsAddUp}</h3>
      {looks.map((look) => (
        <p key={look.name}>
          <b>
            <Named look={look} />
            {look.rule && ":"}
          </b>{" "}
          {look.rule}
        </p>
      ))}
    </section>
  );
}
