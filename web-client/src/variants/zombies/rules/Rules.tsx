import { useTable } from "../../../table/model/context";
import { Building, CardList, Costs, SetUp, Trading, Turn } from "../../classic/rules/sections";
import { rules as classicRules } from "../../classic/rules/wording";
import { outlookOf } from "../outlook";
import { rules } from "./wording";

export default function Rules() {
  const table = useTable();
  const limit = table.view.players[0]?.discard_limit;
  return (
    <>
      <p>
        <b>{rules.goal(table.view.points_to_win ?? 0)}</b> {rules.overrun}
      </p>
      <p>{classicRules.scoring}</p>
      <SetUp>
        {classicRules.firstCards} {rules.noZombiesYet}
      </SetUp>
      <Turn />
      <h3>{rules.zombiesRise}</h3>
      <p>{rules.rising}</p>
      <h3>{rules.zombiesAttack}</h3>
      <p>
        {rules.attack} {limit !== undefined && rules.discard(limit)}
      </p>
      <p>{rules.paying(outlookOf(table).worth)}</p>
      <Building />
      <Costs />
      <Trading />
      <CardList />
    </>
  );
}
