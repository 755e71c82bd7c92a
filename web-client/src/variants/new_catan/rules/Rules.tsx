import { Icon } from "../../../art/Icon";
import { useTable } from "../../../table/model/context";
import { isFirstRevision } from "../../../table/model/queries";
import { Named } from "../../../table/text/phrases";
import { Building, CardList, Costs, SetUp, Trading, Turn } from "../../classic/rules/sections";
import { rules as classicRules } from "../../classic/rules/wording";
import { benefits, folks } from "../benefits";
import { words } from "../wording";
import { rules } from "./wording";

export default function Rules() {
  const table = useTable();
  const { view, me } = table;
  return (
    <>
      <p>
        <b>{classicRules.goal(view.points_to_win ?? 0)}</b> {classicRules.scoring}{" "}
        {!isFirstRevision(table) && classicRules.stalemate}
      </p>
      <SetUp />
      <p>{rules.planet}</p>
      <Turn />
      <h3>{words.panel}</h3>
      <p>{rules.benefits}</p>
      <Building />
      <p>{rules.twinCities}</p>
      <h3>{rules.gaps}</h3>
      <p>{rules.crossing}</p>
      <Costs items={words.items} />
      <Trading bank={words.plainRate} />
      <h3>{rules.twoPirates}</h3>
      <p>{rules.seven((me ?? view.players[0])?.discard_limit ?? 0)}</p>
      {Object.values(folks).map((folk) => (
        <section key={folk.name} className="folk-rules">
          <h3>
            <Named look={folk} />
          </h3>
          {Object.values(benefits)
            .filter((benefit) => benefit.folk === folk)
            .map(({ name, art, help }) => (
              <div key={name} className="benefit-help">
                <Icon art={art} />
                <p>
                  <b>{name}.</b> {help}
                </p>
              </div>
            ))}
        </section>
      ))}
      <CardList />
    </>
  );
}
