import { useTable } from "../../table/table";
import { CardList, Rules as ClassicRules, Costs } from "../classic/Rules";
import { warOf } from "./war";

export function Rules() {
  const table = useTable();
  const { era, lead_to_win, climate } = warOf(table);
  if (era === "classic_game") {
    return (
      <>
        <p>
          <b>First, a classic game,</b> with uranium in the place of ore and the usual robber and knights. Once it is
          won, the war begins on the same island, and this page will explain it.
        </p>
        <ClassicRules />
      </>
    );
  }
  return (
    <>
      <p>
        <b>Lead every other player by {lead_to_win} points, declare it, and still lead when your next turn begins.</b> A
        settlement is worth 1 and a city 2. The longest road, the largest army and the largest arsenal (three missiles
        or more) are worth 1 each. If the last building or the last land goes, you all lose.
      </p>
      <h3>The opening</h3>
      <p>
        After set-up, take turns to place one free road or settlement, until someone has five settlements. Everyone then
        gets three uranium and picks two other cards. From there on you roll, trade and build as in the classic game.
      </p>
      <Costs />
      <p>
        What you build must be joined by your roads to one of your buildings. A road that has lost that link is drawn
        faded, and others may build over it.
      </p>
      <h3>Missiles</h3>
      <p>
        You may hold one for each settlement and two for each city, and you may trade them. On your turn, launch any
        that you did not get in that turn. Whoever has a building beside a target may answer, at hexes beside the
        launcher’s buildings, and answers can be answered. Then everything lands, in order.
      </p>
      <p>
        A hex that is struck is irradiated, and produces nothing. Each building beside it gets a die: on 3 or less a
        settlement is destroyed, and a city becomes a settlement.
      </p>
      <h3>The climate</h3>
      <p>
        <b>Nature’s wrath:</b> while exactly half of the numbered hexes are irradiated, a hex that pays gives triple,
        and then destroys every piece round it. <b>The flood:</b> at more than half (now {climate.flood_at}), the coast
        sinks with all the harbours, and the rest of the island heals.
      </p>
      <h3>A seven</h3>
      <p>
        Whoever holds more than {table.view.players[0]?.discard_limit} cards discards half, everyone gets a uranium, and
        the roller moves the terrorist. Nothing can be built beside it. Its mover may try one attack there: on a road (5
        or less), on a building (3 or less), or to steal a missile that strikes at once (2 or less). The victim may
        spend knights on new rolls.
      </p>
      <CardList />
    </>
  );
}
