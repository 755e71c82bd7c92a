import { Cards, Named } from "../../table/phrases";
import { useTable } from "../../table/table";
import { humanize } from "../../wording/shell";
import { SpecialRules } from "./specialRules";

/** What things cost me now, as the server states it. */
export function Costs() {
  const { me, view } = useTable();
  return (
    <>
      <h3>Costs</h3>
      {(me ?? view.players[0])?.prices.map(({ item, ways }) => (
        <p key={item} className="rules-row">
          {item === "card" ? "Development card" : humanize(item)}
          <span>
            {ways.map((way, index) => (
              <span key={JSON.stringify(way)}>
                {index > 0 && " or "}
                <Cards cards={way} />
              </span>
            ))}
          </span>
        </p>
      ))}
    </>
  );
}

/** The development cards that can be played, in the running game's own words. */
export function CardList({
  when = "Play one a turn, before or after your roll, but not in the turn that you bought it.",
}) {
  const playable = Object.values(useTable().variant.cards).filter(({ moves }) => moves?.length);
  return (
    <>
      <h3>Development cards</h3>
      <p>{when}</p>
      {playable.map((card) => (
        <p key={card.name}>
          <b>
            <Named look={card} />.
          </b>{" "}
          {card.help}
        </p>
      ))}
    </>
  );
}

export function Rules() {
  const { view } = useTable();
  return (
    <>
      <p>
        <b>Be the first to {view.points_to_win} points, on your own turn.</b> A settlement is worth 1 and a city 2. The
        longest road of five or more is worth 2, and so is the largest army of three knights or more. Some development
        cards are worth 1.
      </p>
      <h3>Your turn</h3>
      <p>
        Roll the dice. Every hex with that number gives a card to each settlement beside it, and two to each city. The
        dots under a number show how likely it is. Then trade and build as much as you like.
      </p>
      <p>
        To build, tap a lit spot and confirm. Roads lead on from your own pieces. A settlement needs a road, and no
        building on the next corners. A city replaces a settlement.
      </p>
      <Costs />
      <h3>Trade</h3>
      <p>
        After the roll, anyone may trade with the player whose turn it is. The bank takes four alike for any one card. A
        building on a harbour makes that three, or two of the resource on its sail.
      </p>
      <h3>A seven</h3>
      <p>
        Whoever holds more than {view.players[0]?.discard_limit} cards discards half. The roller moves the robber, which
        stops a hex from producing, and steals a card from someone beside it.
      </p>
      <SpecialRules />
      <CardList />
    </>
  );
}
