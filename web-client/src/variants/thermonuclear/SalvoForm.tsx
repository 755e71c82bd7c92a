import { useEffect, useState } from "react";
import { Icon } from "../../art/Icon";
import { City, Settlement } from "../../art/pieces";
import { Who } from "../../table/phrases";
import { paintOfSeat, useActions, useTable } from "../../table/table";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { counted } from "../../wording/say";
import { Missile, Thermonuclear } from "./art";
import { fire, NO_PLAN, setPlan, unaimed, usePlan } from "./plan";
import { falloutAfter, threatsOf, type Warhead, warOf } from "./war";

/** Whose buildings these missiles put at risk, and what they would do to the climate. */
export function Threats({ shots }: { shots: readonly Warhead[] }) {
  const table = useTable();
  const { climate, in_air } = warOf(table);
  const threats = threatsOf(shots, table.view);
  const fallout = falloutAfter([...in_air, ...shots], table.view);
  return (
    <span className="threats">
      {threats.length === 0 ? "No building is at risk." : "At risk:"}
      {threats.map(({ seat, settlements, cities }) => (
        <span key={seat} className="named">
          <Who seat={seat} />
          {settlements.map((corner) => (
            <Icon key={corner} label="settlement">
              <Settlement paint={paintOfSeat(seat, table)} />
            </Icon>
          ))}
          {cities.map((corner) => (
            <Icon key={corner} label="city">
              <City paint={paintOfSeat(seat, table)} />
            </Icon>
          ))}
        </span>
      ))}
      {fallout >= climate.flood_at && <strong>The coast will sink!</strong>}
      {fallout === climate.wrath_at && <strong>Nature’s wrath will be awake.</strong>}
    </span>
  );
}

/** Gathers taps on lit hexes into a salvo, shows what it threatens, and launches it. */
export function SalvoForm({ close }: { close(): void }) {
  const table = useTable();
  const { start, focus } = useActions();
  const plan = usePlan();
  const [heavy] = useState(focus === "launch_thermonuclear");
  useEffect(() => {
    setPlan({ shots: [], heavy });
    return () => setPlan(NO_PLAN);
  }, [heavy]);
  // Another move, such as a roll, puts the hexes out.
  useEffect(() => {
    if (!focus) close();
  }, [focus, close]);

  const { shots } = plan;
  const left = unaimed(plan, table);
  // A second tap on the button that lit the hexes puts them out, and closes this form.
  const leave = () => (focus ? start(focus) : close());
  const title = left.nuclear > 0 ? `Salvo: ${counted(left.nuclear, "missile")} left` : "Salvo";
  return (
    <Dialog sheet className="salvo" title={title} onClose={leave}>
      <p>
        {shots.length > 0 ? <Threats shots={shots} /> : "Tap a lit hex for each missile. Nobody sees your aim yet."}
      </p>
      <div className="row">
        {left.thermonuclear > 0 && (
          <Button
            aria-label="Aim the Thermonuclear Missile"
            aria-pressed={plan.heavy}
            onClick={() => setPlan({ shots, heavy: !plan.heavy })}
          >
            <Icon art={Thermonuclear} /> Aim
          </Button>
        )}
        <Button disabled={shots.length === 0} onClick={() => setPlan({ ...plan, shots: shots.slice(0, -1) })}>
          Undo
        </Button>
        <Button
          tone="red"
          disabled={shots.length === 0}
          onClick={() => {
            leave();
            fire(shots);
          }}
        >
          <Icon art={Missile} /> Launch {shots.length > 0 && counted(shots.length, "missile")}
        </Button>
      </div>
    </Dialog>
  );
}
