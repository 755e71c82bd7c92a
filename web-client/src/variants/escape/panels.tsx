/** The clock, the team's checklist, and who is connected to whom. */
import type { ReactNode } from "react";
import { Tick } from "../../art/glyphs";
import { Icon } from "../../art/Icon";
import { GoodCard } from "../../table/cards/Card";
import { useTable } from "../../table/model/context";
import { cardLook, goodLook, resourcesOf } from "../../table/model/looks";
import { nameOf, roundOf } from "../../table/model/queries";
import type { Look, Table } from "../../table/model/types";
import { Everyone, Good, Named, SeatCrest, Who } from "../../table/text/phrases";
import { useCompact } from "../../ui/hooks/useMedia";
import { Horseman, Link, Starship } from "./art";
import { areHandsOpen, cargoesOf, richest } from "./holds";
import { disasterLook, escapeOf, isPlayed, MANUALS, omensOf } from "./looks";
import { words } from "./wording";

export function Clock() {
  const table = useTable();
  const game = escapeOf(table);
  const round = roundOf(table);
  // A phone's line has no room for the omens' names beside a disaster.
  const brief = useCompact() && game.disaster !== undefined;
  const next = Math.min(
    ...[game.harbors_fail, ...game.collapse_rounds, game.last_round + 1].filter((due) => due > round),
  );
  return (
    <>
      <p className="omen paper">
        <Icon art={Horseman} />
        <b>{words.round(round, game.last_round)}</b>
        {!table.view.outcome && (
          <>
            {omensOf(next, game).map(({ name, art }) =>
              brief ? <Icon key={name} art={art} label={name} /> : <Named key={name} look={{ name, art }} />,
            )}
            <span>{next > game.last_round ? words.endsIn(next - round) : words.dueIn(next - round)}</span>
          </>
        )}
      </p>
      {game.disaster && (
        <p className="omen paper" data-disaster={game.disaster}>
          <Named look={disasterLook(game.disaster)} />
          <span>{words.strikesNext(<Good good={game.disaster} />)}</span>
        </p>
      )}
    </>
  );
}

function Hold({ good }: { good: string }) {
  const table = useTable();
  const { stocked, hold_size: size } = escapeOf(table);
  const done = stocked.some((aboard) => aboard === good);
  const best = richest(good, "resources", table);
  // With closed hands the crest says whose count it is, even of nothing.
  const shown = best && (best.count > 0 || !areHandsOpen(table));
  return (
    <li data-done={done} aria-label={words.hold(goodLook(good, table).name, done)}>
      <GoodCard good={good} empty={!done} />
      <span className="named">
        {done ? <Icon art={Tick} /> : shown && <SeatCrest named seat={best.seat} />}
        {!done && `${best?.count ?? "?"}/${size}`}
      </span>
    </li>
  );
}

/** Says what stands between a full hand and its hold. */
function Cargoes() {
  const table = useTable();
  const { docked } = escapeOf(table);
  const next = (seat: number) => (docked.includes(seat) ? "turn" : docked.length > 0 ? "road" : "city");
  return [...table.view.players.keys()].flatMap((seat) =>
    cargoesOf(seat, table).map((good) => (
      <p key={`${seat} ${good}`} className="hint">
        {words.enoughFor(<Who seat={seat} />, <Good good={good} />)} {words.needs[next(seat)]}
      </p>
    )),
  );
}

function Task({ look, done, children }: { look: Look; done: boolean; children: ReactNode }) {
  return (
    <li data-done={done}>
      <span className="task-box">{done && <Icon art={Tick} label={words.done} />}</span>
      <Named look={look} />
      <span className="task-note">{children}</span>
    </li>
  );
}

export function Checklist() {
  const table = useTable();
  const { docked, teams } = escapeOf(table);
  return (
    <div className="checklist">
      <ul className="holds" aria-label={words.holds}>
        {resourcesOf(table).map((good) => (
          <Hold key={good} good={good} />
        ))}
      </ul>
      {!table.view.outcome && <Cargoes />}
      {!areHandsOpen(table) && <p className="hint">{table.hand ? words.onlyYourCards : words.handsClosed}</p>}
      <ul className="tasks">
        <Task look={{ name: words.cityAtShip, art: Starship }} done={docked.length > 0}>
          {docked.map((seat) => (
            <SeatCrest named key={seat} seat={seat} />
          ))}
        </Task>
        {MANUALS.map((card) => {
          const holder = richest(card, "cards", table);
          const done = isPlayed(card, table);
          return (
            <Task key={card} look={cardLook(card, table)} done={done}>
              {holder?.count ? (
                <Who seat={holder.seat} />
              ) : (
                !done && (areHandsOpen(table) ? words.notFound : words.notPlayed)
              )}
            </Task>
          );
        })}
        <Task look={{ name: words.roadsJoined, art: Link }} done={teams.length === 1}>
          {teams.map((team) => (
            <span key={team[0]} className="team">
              {team.map((seat) => (
                <SeatCrest named key={seat} seat={seat} />
              ))}
            </span>
          ))}
        </Task>
      </ul>
    </div>
  );
}

function matesOf(seat: number, table: Table): number[] {
  const team = escapeOf(table).teams.find((seats) => seats.includes(seat)) ?? [];
  return team.filter((mate) => mate !== seat);
}

export function Connections({ seat }: { seat: number }) {
  const table = useTable();
  const mates = matesOf(seat, table);
  const compact = useCompact();
  if (mates.length === 0) return null;
  const label = words.connectedTo(mates.map((mate) => nameOf(mate, table)).join(", "));
  return (
    <span className="stat links" role="img" aria-label={label} title={label}>
      <Icon art={Link} />
      {compact ? mates.length : mates.map((mate) => <SeatCrest named key={mate} seat={mate} />)}
    </span>
  );
}

/** Shows the team and its checklist on the end screen. */
export function CrewSummary() {
  const { players } = useTable().view;
  return (
    <>
      <p className="ending-text">
        <Everyone seats={[...players.keys()]} />
      </p>
      <Checklist />
      <p className="hint">{words.endings.noPoints}</p>
    </>
  );
}
