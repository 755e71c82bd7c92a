/** The sea chart beside the board, and the islands on a player's card. */
import { type Art, Icon } from "../../art/Icon";
import { entriesOf, sumOf } from "../../protocol/counts";
import { useTable } from "../../table/model/context";
import { goodLook, terrainLook } from "../../table/model/looks";
import type { Table } from "../../table/model/types";
import { StatChip } from "../../table/panels/Players";
import { Pennant, PirateShip } from "./art/ships";
import { Cloud, Dunes, Waves } from "./art/terrain";
import { words } from "./wording";

/** The small picture that stands for a terrain. */
export function artOfTerrain(terrain: string, table: Table): Art {
  const { good, sign } = terrainLook(terrain, table);
  return good ? goodLook(good, table).art : (sign?.art ?? (terrain === "sea" ? Waves : Dunes));
}

function FogPool() {
  const table = useTable();
  const { terrains = [], numbers = [] } = table.view.board.fog ?? {};
  const left = entriesOf(sumOf(terrains.map((terrain) => ({ [terrain]: 1 }))));
  return (
    <li>
      <Icon art={Cloud} />
      <div>
        {terrains.length === 0 ? words.noFogLeft : words.fogLeft(terrains.length)}
        <p className="fog-pool">
          {left.map(([terrain, count]) => (
            <StatChip
              key={terrain}
              name={terrainLook(terrain, table).name}
              art={artOfTerrain(terrain, table)}
              value={count}
            />
          ))}
        </p>
        {numbers.length > 0 && <p className="hint">{words.numbersLeft([...numbers].sort((a, b) => a - b))}</p>}
      </div>
    </li>
  );
}

export function Chart() {
  const { view, variant } = useTable();
  const { bonus, fog, robber, pirate } = view.board;
  return (
    <ul className="sea-chart">
      {fog ? <FogPool /> : null}
      {(bonus || !fog) && (
        <li>
          <Icon art={Pennant} /> {bonus ? words.bonus(bonus) : words.noBonus}
        </li>
      )}
      {!robber && (
        <li>
          <Icon art={variant.robber.art} /> {words.offBoard.robber}
        </li>
      )}
      {!pirate && (
        <li>
          <Icon art={PirateShip} /> {words.offBoard.pirate}
        </li>
      )}
    </ul>
  );
}

export function IslandPoints({ seat }: { seat: number }) {
  const earned = useTable().view.players[seat]?.named_points?.find(({ name }) => name === "islands")?.points;
  return earned ? <StatChip name={words.islandPoints} art={Pennant} value={earned} /> : null;
}
