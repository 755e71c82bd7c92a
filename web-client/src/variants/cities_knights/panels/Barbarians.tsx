import "./barbarians.css";
import type { CSSProperties, ReactNode } from "react";
import { Icon } from "../../../art/Icon";
import { useTable } from "../../../table/model/context";
import type { Table } from "../../../table/model/types";
import { SeatCrest, Who } from "../../../table/text/phrases";
import { Axes, Flames, Longship } from "../art/barbarians";
import { Helm } from "../art/knights";
import { realmOf } from "../realm";
import { words } from "../wording";

const said = words.barbarians;
/** From this many steps away, the threat to the player's own city is shown as a danger. */
const NEAR = 3;

/** What would happen if they landed now. */
function outlookOf(table: Table): { text: ReactNode; tone?: "loss" | "gain" } {
  const { catan_wins, singled_out: seats } = realmOf(table).barbarians;
  const [first, second] = seats;
  if (first === undefined) return { text: said.nothing };
  const mine = seats.some((seat) => seat === table.seat);
  const who =
    second === undefined ? <Who seat={first} /> : seats.map((seat) => <SeatCrest key={seat} seat={seat} named />);
  if (!catan_wins) return mine ? { text: said.iLose, tone: "loss" } : { text: said.lose(who, seats.length) };
  const tone = mine ? "gain" : undefined;
  if (second !== undefined) return { text: mine ? said.iDraw : said.draw(who), tone };
  return { text: mine ? said.iGain : said.gains(who), tone };
}

export function Barbarians() {
  const table = useTable();
  const { step, steps, strength, defence, catan_wins } = realmOf(table).barbarians;
  const { text, tone } = outlookOf(table);
  const away = said.away(steps - step);
  const forces = said.forces(strength, defence);
  return (
    <section className="barbarians paper" aria-label={said.name} data-near={steps - step <= NEAR}>
      <span className="voyage" role="img" aria-label={away} title={away} style={{ "--step": step } as CSSProperties}>
        {[...Array(steps).keys()].map((each) => (
          <i key={each} data-passed={each <= step} />
        ))}
        <Icon art={Flames} />
        <span className="voyage-ship">
          <Icon art={Longship} />
        </span>
      </span>
      <span className="forces" role="img" aria-label={forces} title={forces}>
        <b data-ahead={!catan_wins && "barbarians"}>
          <Icon art={Axes} />
          {strength}
        </b>
        <small>{said.against}</small>
        <b data-ahead={catan_wins && "catan"}>
          <Icon art={Helm} />
          {defence}
        </b>
      </span>
      {!table.view.outcome && (
        <span className="outlook" data-tone={tone}>
          {text}
        </span>
      )}
    </section>
  );
}
