import { useTable } from "../../../table/model/context";
import ClassicRules from "../../classic/rules/Rules";
import { BigTable, Building, CardList, Costs, SetUp, Trading, Turn } from "../../classic/rules/sections";
import { rules as classicRules } from "../../classic/rules/wording";
import { isClassicGame, warOf } from "../war";
import { words } from "../wording";
import { rules } from "./wording";

function Goal() {
  const { lead_to_win, rounds } = warOf(useTable());
  return (
    <>
      <p>
        <b>{rules.goal(lead_to_win)}</b> {rules.scoring} {rounds && rules.roundLimit(rounds.limit)}
      </p>
      <p>{rules.survival}</p>
    </>
  );
}

function Warfare() {
  const table = useTable();
  return (
    <>
      <h3>{rules.missiles}</h3>
      <p>{rules.launching}</p>
      <p>{rules.striking}</p>
      <h3>{rules.theClimate}</h3>
      <p>
        <b>{rules.theWrath}</b> {rules.wrath} <b>{rules.theFlood}</b> {rules.flood(warOf(table).climate.flood_at)}
      </p>
      <h3>{classicRules.aSeven}</h3>
      <p>{rules.seven(table.view.players[0]?.discard_limit ?? 0)}</p>
    </>
  );
}

export default function Rules() {
  const table = useTable();
  if (isClassicGame(table)) {
    return (
      <>
        <p>
          <b>{rules.classicFirst}</b> {rules.thenWar}
        </p>
        <ClassicRules />
        <h3>{rules.theWar}</h3>
        <p>{rules.handOver}</p>
        <Goal />
        <p>{rules.building}</p>
        <Warfare />
      </>
    );
  }
  return (
    <>
      <Goal />
      {!table.room.options.continuation && (
        <>
          <SetUp>{rules.uranium}</SetUp>
          <p>{rules.opening}</p>
        </>
      )}
      <Turn />
      <Building />
      <p>{rules.building}</p>
      <Costs items={{ missile: words.buyMissile }} />
      <Trading />
      <Warfare />
      <CardList />
      <BigTable />
    </>
  );
}
