import { useTable } from "../../../table/model/context";
import { BigTable, Building, Costs, SetUp, Trading } from "../../classic/rules/sections";
import { rules as classicRules } from "../../classic/rules/wording";
import { Seafaring } from "../../seafarers/rules/sections";
import { rules as seaRules } from "../../seafarers/rules/wording";
import { words as seaWords } from "../../seafarers/wording";
import { Barbarians, Commodities, Improvements, Knights, ProgressCards, WhatIsNew } from "./sections";
import { rules } from "./wording";

/** The view states each player's limit only with their walls added. */
const USUAL_LIMIT = 7;

export default function Rules() {
  const { room, view } = useTable();
  const atSea = view.parts?.some(({ type }) => type === "sea_view");
  return (
    <>
      <p>
        <b>{classicRules.goal(view.points_to_win ?? 0)}</b> {rules.scoring}
      </p>
      <WhatIsNew />
      <SetUp>
        {rules.setUp} {atSea && seaRules.setUp}
      </SetUp>
      <h3>{classicRules.yourTurn}</h3>
      <p>{rules.yourTurn}</p>
      <p>{classicRules.shortage}</p>
      <Commodities />
      <Barbarians />
      <Knights />
      <Improvements />
      <Building text={atSea ? seaRules.pieces : undefined} />
      <Costs items={{ ...rules.items, ship: seaWords.ship }} />
      <Trading bank={rules.bankTrading} />
      <h3>{classicRules.aSeven}</h3>
      <p>
        {classicRules.seven(Number(room.options.discard_limit ?? USUAL_LIMIT))} {atSea && seaRules.pirate}
      </p>
      <p>{rules.walls}</p>
      {atSea && (
        <>
          <Seafaring />
          <h3>{rules.atSea}</h3>
          <p>{rules.seaRules}</p>
          <p>{rules.tradeRoute}</p>
        </>
      )}
      <ProgressCards />
      <BigTable larger={rules.largerIsland} extraBuilding={rules.extraBuilding} />
    </>
  );
}
