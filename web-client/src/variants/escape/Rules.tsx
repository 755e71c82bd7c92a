import { Good, Named, Rolled } from "../../table/phrases";
import { useTable } from "../../table/table";
import { CardList, Costs } from "../classic/Rules";
import { DISASTERS, escapeOf, horseman } from "./looks";

export function Rules() {
  const table = useTable();
  const game = escapeOf(table);
  return (
    <>
      <p>
        <b>Everyone wins together, or nobody does.</b> By the end of round {game.last_round}, stock the starship with
        all five resources, and play the Library and the University. They are two of the nine development cards.
      </p>
      <h3>Your turn</h3>
      <p>
        Roll the dice. Every hex with that number gives a card to each settlement beside it, and two to each city. Then
        build, give, and trade with the bank. There are no points, and no robber.
      </p>
      <Costs />
      <h3>Working together</h3>
      <p>
        Players whose pieces meet are connected, also through others. They build from each other’s roads, and after your
        roll you may give them three cards in all. There is no other trade between players. To show the others a spot,
        tap the pin on the board and then the spot.
      </p>
      <h3>The starship</h3>
      <p>
        Somebody must build a city beside it. Then anyone whose roads lead to that city can fill a hold after their
        roll, with {game.hold_size} cards of one resource, all at once.
      </p>
      <h3>The Horseman</h3>
      <p>
        He rides one step at the start of each round. In round {game.harbors_fail} the harbours fail. In rounds{" "}
        {game.collapse_rounds.join(", ")} the dice pick a number that collapses, and never produces again.
      </p>
      <h3>A seven</h3>
      <p>
        Whoever holds more than {table.view.players[0]?.discard_limit} cards discards half. Then one die picks a
        disaster, in place of any other. The next hex of that resource whose number is rolled produces nothing, and the
        disaster is over.
      </p>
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
        rides an extra step
      </p>
      <CardList when="Play one a turn, but not in the turn that you bought it. The Library and the University are free of both limits." />
    </>
  );
}
