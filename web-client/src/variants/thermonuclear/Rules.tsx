import { useTable } from "../../table/model/context";
import { CardList, Rules as ClassicRules, Costs } from "../classic/Rules";
import { rules as classicRules } from "../classic/rules/wording";
import { rules } from "./rules/wording";
import { isClassicGame, warOf } from "./war";
import { words } from "./wording";

export function Rules() {
  const table = useTable();
  const { lead_to_win, climate, rounds } = warOf(table);
  if (isClassicGame(table)) {
    return (
      <>
        <p>
          <b>{rules.classicFirst}</b> {rules.thenWar}
        </p>
        <ClassicRules />
      </>
    );
  }
  return (
    <>
      <p>
        <b>{rules.goal(lead_to_win)}</b> {rules.scoring} {rounds && rules.roundLimit(rounds.limit)}
      </p>
      <h3>{rules.theOpening}</h3>
      <p>{rules.opening}</p>
      <Costs items={{ missile: words.buyMissile }} />
      <p>{rules.building}</p>
      <h3>{rules.missiles}</h3>
      <p>{rules.launching}</p>
      <p>{rules.striking}</p>
      <h3>{rules.theClimate}</h3>
      <p>
        <b>{rules.theWrath}</b> {rules.wrath} <b>{rules.theFlood}</b> {rules.flood(climate.flood_at)}
      </p>
      <h3>{classicRules.aSeven}</h3>
      <p>{rules.seven(table.view.players[0]?.discard_limit ?? 0)}</p>
      <CardList />
    </>
  );
}
