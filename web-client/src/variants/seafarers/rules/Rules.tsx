import { useTable } from "../../../table/model/context";
import { BigTable, Building, CardList, Costs, SetUp, Trading, Turn } from "../../classic/rules/sections";
import { rules as classicRules } from "../../classic/rules/wording";
import { words } from "../wording";
import { Seafaring } from "./sections";
import { rules } from "./wording";

export default function Rules() {
  const { view } = useTable();
  return (
    <>
      <p>
        <b>{classicRules.goal(view.points_to_win ?? 0)}</b> {rules.scoring}
      </p>
      <p>{rules.tradeRoute}</p>
      <SetUp>
        {classicRules.firstCards} {rules.setUp}
      </SetUp>
      <Turn />
      <Building text={rules.pieces} />
      <Costs items={{ ship: words.ship }} />
      <Seafaring />
      <Trading bank={rules.bankTrading} />
      <h3>{classicRules.aSeven}</h3>
      <p>
        {classicRules.seven(view.players[0]?.discard_limit ?? 0)} {rules.pirate}
      </p>
      <CardList />
      <BigTable larger={rules.bigTable} />
    </>
  );
}
