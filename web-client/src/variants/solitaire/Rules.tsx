import { useTable } from "../../table/model/context";
import { CardList, Costs } from "../classic/Rules";
import { SpecialRules } from "../classic/specialRules";
import { words as classic } from "../classic/wording";
import { devastationOf } from "./raid";
import { words } from "./wording";

const { rules } = words;

export function Rules() {
  const table = useTable();
  const { points_to_win = 0, players } = table.view;
  return (
    <>
      <p>
        <b>{rules.goal(points_to_win, devastationOf(table).limit)}</b> {rules.scoring}
      </p>
      <h3>{rules.everyRoll}</h3>
      <p>{rules.rolling}</p>
      <Costs />
      <h3>{classic.rules.aSeven}</h3>
      <p>{rules.repelling}</p>
      <ol className="raid-steps">
        {rules.raid(players[0]?.discard_limit ?? 0).map((step) => (
          <li key={step}>{step}</li>
        ))}
      </ol>
      <p>{rules.ruins}</p>
      <SpecialRules />
      <CardList when={rules.whenToPlay} />
    </>
  );
}
