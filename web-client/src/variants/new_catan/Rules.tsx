import { Icon } from "../../art/Icon";
import { Named } from "../../table/phrases";
import { useTable } from "../../table/table";
import { CardList, Costs } from "../classic/Rules";
import { benefits, folks } from "./benefits";

export function Rules() {
  const { view, me } = useTable();
  return (
    <>
      <p>
        <b>Be the first to {view.points_to_win} points, on your own turn.</b> You roll, trade, build and score as in the
        classic game, on a planet with a barren lake, no harbours, and four alien outposts.
      </p>
      <h3>Benefits</h3>
      <p>
        A settlement or city on an outpost corner gives you the benefit whose token lies there, once that turn is over.
        Use benefits on your own turn after the roll, as often as you like unless they say otherwise. The Green Folk’s,
        Immunity and the Relief Fund work on everyone’s turn.
      </p>
      <h3>Gaps</h3>
      <p>
        At each of the island’s six tips, one stretch of coast is split in two. It takes two roads to cross, and there
        may be a building at both ends.
      </p>
      <Costs />
      <h3>Trade</h3>
      <p>The bank gives one card for three alike plus any fourth.</p>
      <h3>Two pirates</h3>
      <p>
        On a 7, whoever is over their safe hand ({(me ?? view.players[0])?.discard_limit} cards) discards half. On a 7
        or a knight you move one pirate, and steal a card from someone there. The robber stops a hex from producing. The
        infiltrator goes to an outpost corner and blocks its benefit, and new settlements on it. If both were on the
        board, the one that you did not move leaves.
      </p>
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
