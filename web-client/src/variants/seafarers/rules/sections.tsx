import { useTable } from "../../../table/model/context";
import { rules } from "./wording";

/** The rules of ships, gold, islands and fog. */
export function Seafaring() {
  const { bonus } = useTable().view.board;
  return (
    <>
      <h3>{rules.ships}</h3>
      <p>{rules.building}</p>
      <p>{rules.moving}</p>
      <h3>{rules.goldFields}</h3>
      <p>{rules.gold}</p>
      <h3>{rules.newIslands}</h3>
      <p>{bonus ? rules.bonus(bonus) : rules.noBonus}</p>
      <h3>{rules.fog}</h3>
      <p>{rules.exploring}</p>
    </>
  );
}
