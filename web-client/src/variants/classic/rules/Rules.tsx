import { useTable } from "../../../table/model/context";
import { isFirstRevision } from "../../../table/model/queries";
import { BigTable, Building, CardList, Costs, SetUp, SpecialRules, Trading, Turn } from "./sections";
import { rules } from "./wording";

export default function Rules() {
  const table = useTable();
  const { view } = table;
  return (
    <>
      <p>
        <b>{rules.goal(view.points_to_win ?? 0)}</b> {rules.scoring}
      </p>
      <p>
        {rules.awards} {!isFirstRevision(table) && rules.stalemate}
      </p>
      <SetUp />
      <Turn />
      <Building />
      <Costs />
      <Trading />
      <h3>{rules.aSeven}</h3>
      <p>{rules.seven(view.players[0]?.discard_limit ?? 0)}</p>
      <SpecialRules />
      <CardList />
      <BigTable />
    </>
  );
}
