import { Icon } from "../../art/Icon";
import { useDraft, useTable } from "../../table/model/context";
import { Everyone } from "../../table/text/phrases";
import { Flag, Thorn, Trefoil, Wave } from "./art";
import { aimedIn } from "./salvo/salvo";
import { falloutAfter, isWrathful, warOf } from "./war";
import { words } from "./wording";

/** As many as the large island needs. A larger map shows only its last ones. */
const MOST_CELLS = 15;

/** One cell for each hex that it takes to raise the sea. Missiles on their way are striped. */
function Meter() {
  const table = useTable();
  const war = warOf(table);
  const { irradiated, wrath_at, flood_at } = war.climate;
  const coming = falloutAfter(aimedIn(useDraft()), table.view);
  const stateOf = (count: number) => (count <= irradiated.length ? "hot" : count <= coming ? "coming" : "clear");
  const cells = Array.from({ length: flood_at }, (_, index) => index + 1).slice(-MOST_CELLS);
  const label = words.climate(irradiated.length, wrath_at, flood_at);
  return (
    <span className="war-chip" role="img" aria-label={label} title={label} data-alarm={isWrathful(war)}>
      <Icon art={Trefoil} />
      {isWrathful(war) ? words.wrath : `${irradiated.length}/${flood_at}`}
      <span className="meter">
        {cells.map((count) => (
          <span key={count} data-state={stateOf(count)}>
            {count === wrath_at && <Icon art={Thorn} />}
            {count === flood_at && <Icon art={Wave} />}
          </span>
        ))}
      </span>
    </span>
  );
}

export function Status() {
  const table = useTable();
  const { era, declared, lead_to_win, rounds } = warOf(table);
  if (era === "classic_game") return <span className="war-chip">{words.classicFirst}</span>;
  if (era === "civilization") return <span className="war-chip">{words.peace}</span>;
  return (
    <>
      {table.view.board.hexes.some(({ number }) => number) && <Meter />}
      <span className="war-chip" data-alarm={declared.length > 0}>
        <Icon art={Flag} />
        {declared.length > 0 ? <span>{words.declared(<Everyone seats={declared} />)}</span> : words.leadBy(lead_to_win)}
      </span>
      {rounds && rounds.current > 0 && (
        <span className="war-chip" data-alarm={rounds.current === rounds.limit}>
          {words.round(rounds.current, rounds.limit)}
        </span>
      )}
    </>
  );
}
