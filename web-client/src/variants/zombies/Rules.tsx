import { useTable } from "../../table/table";
import { CardList, Costs } from "../classic/Rules";
import { outlookOf } from "./outlook";

export function Rules() {
  const table = useTable();
  const { worth } = outlookOf(table);
  const limit = table.view.players[0]?.discard_limit;
  return (
    <>
      <p>
        <b>Reach {table.view.points_to_win} points, or be the last player with a building.</b> Once every numbered hex
        has a zombie the island is overrun: the most points win, and then the most resource cards. You roll, trade and
        build as in the classic game, but there is no robber.
      </p>
      <h3>Zombies rise</h3>
      <p>
        After each roll but a 7, the roller puts a zombie on a hex with that number. The hex still produces. A hex holds
        three: a fourth instead puts one on every neighbour that has room.
      </p>
      <h3>Zombies attack</h3>
      <p>
        From round 3, a 7 is an attack; before that it is rolled again. A settlement takes 1 damage from each hex beside
        it with two or three zombies. A city takes 1 from each with three. Claw marks show the buildings in danger.
        {limit !== undefined && ` First, whoever holds more than ${limit} cards discards half.`}
      </p>
      <p>
        Pay in any mix: a resource card pays {worth.card}, a road {worth.road}, a settlement {worth.settlement}, and a
        city {worth.city}, becoming a settlement. You get no change. Each road that you keep must still lead to a
        building of yours. With no building you are out, and can stay to watch.
      </p>
      <Costs />
      <CardList />
    </>
  );
}
