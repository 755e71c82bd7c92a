import { useTable } from "../../../table/model/context";
import { Good, Named, Rolled } from "../../../table/text/phrases";
import { Building, CardList, Costs, Trading } from "../../classic/rules/sections";
import { rules as classicRules } from "../../classic/rules/wording";
import { DISASTERS, escapeOf, horseman } from "../looks";
import { words } from "../wording";
import { rules } from "./wording";

export default function Rules() {
  const table = useTable();
  const game = escapeOf(table);
  return (
    <>
      <p>
        <b>{rules.together}</b> {rules.goal(game.last_round)}
      </p>
      <h3>{classicRules.setUp}</h3>
      <p>
        {rules.placing} {rules.firstCards}
      </p>
      <h3>{classicRules.yourTurn}</h3>
      <p>{rules.rolling}</p>
      <Building text={rules.building} />
      <Costs />
      <Trading withPlayers={false} />
      <h3>{rules.teamwork}</h3>
      <p>{rules.giving}</p>
      <h3>{rules.theStarship}</h3>
      <p>{rules.stocking(game.hold_size)}</p>
      <h3>{words.theHorseman}</h3>
      <p>{rules.ride(game.harbors_fail, game.collapse_rounds.join(", "))}</p>
      <h3>{classicRules.aSeven}</h3>
      <p>{rules.seven(table.view.players[0]?.discard_limit ?? 0)}</p>
      {Object.entries(DISASTERS).map(([good, look], index) => (
        <p key={good} className="rules-row">
          <span>
            <Rolled dice={index + 1} /> <Named look={look} />
          </span>
          <Good good={good} />
        </p>
      ))}
      <p className="rules-row">
        <span>
          <Rolled dice={6} /> <Named look={horseman} />
        </span>
        {rules.extraStep}
      </p>
      <CardList when={rules.whenToPlay} />
    </>
  );
}
