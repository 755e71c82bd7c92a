import { useTable } from "../../table/table";
import { CardList, Costs } from "../classic/Rules";
import { SpecialRules } from "../classic/specialRules";
import { devastationOf } from "./raid";

export function Rules() {
  const table = useTable();
  const { points_to_win, players } = table.view;
  return (
    <>
      <p>
        <b>
          Reach {points_to_win} points before the robber destroys {devastationOf(table).limit} hexes.
        </b>{" "}
        A settlement is worth 1 and a city 2. A road of five is worth 2, and so are three played knights. Some
        development cards are worth 1.
      </p>
      <h3>Every roll is a turn</h3>
      <p>
        Each hex with the number gives a card to a settlement beside it, and two to a city. Doubles add a resource of
        your choice. Build and trade with the bank as you like, and then roll again.
      </p>
      <Costs />
      <h3>A seven</h3>
      <p>You may give up an unplayed knight, and then nothing happens. Otherwise:</p>
      <ol className="raid-steps">
        <li>With more than {players[0]?.discard_limit} resource cards, you discard half.</li>
        <li>You lose one unplayed development card of your choice.</li>
        <li>The robber rolls, and goes to the hex with that number that hurts you most, or else to the desert.</li>
        <li>A die is rolled for the hex that he left. On 1 to 4 it is destroyed, and never produces again.</li>
      </ol>
      <p>The desert is never destroyed. Pieces and harbours beside a destroyed hex stay.</p>
      <SpecialRules />
      <CardList when="Play one a turn, but not in the turn that you bought it." />
    </>
  );
}
