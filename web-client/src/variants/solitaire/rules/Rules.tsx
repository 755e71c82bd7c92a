import { useTable } from "../../../table/model/context";
import { Building, CardList, Costs, SpecialRules, Trading } from "../../classic/rules/sections";
import { rules as classicRules } from "../../classic/rules/wording";
import { devastationOf } from "../raid";
import { rules } from "./wording";

export default function Rules() {
  const table = useTable();
  const { points_to_win = 0, players } = table.view;
  return (
    <>
      <p>
        <b>{rules.goal(points_to_win, devastationOf(table).limit)}</b> {rules.scoring}
      </p>
      <h3>{classicRules.setUp}</h3>
      <p>{rules.placing}</p>
      <h3>{rules.everyRoll}</h3>
      <p>{rules.rolling}</p>
      <Building text={rules.building} />
      <Costs />
      <Trading withPlayers={false} />
      <h3>{classicRules.aSeven}</h3>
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
