/** What Escape draws on the hexes. */
import { Transform } from "../../art/Icon";
import { at, hexPath } from "../../board/geometry";
import { BESIDE_NUMBER } from "../../board/Island";
import type { Hex } from "../../protocol/types";
import { useTable } from "../../table/model/context";
import { cardLook, goodLook, resourcesOf } from "../../table/model/looks";
import type { Look, Table } from "../../table/model/types";
import { placeInWords } from "../../table/text/phrases";
import { Collapse } from "./art";
import { disasterLook, escapeOf, isPlayed, MANUALS } from "./looks";
import { words } from "./wording";

const isCollapsed = ({ terrain, number }: Hex) => terrain !== "starship" && number === undefined;

function Ruin({ hex }: { hex: string }) {
  const table = useTable();
  return (
    <g transform={at(hex)} data-collapsed={hex}>
      <title>{words.collapsed(placeInWords(hex, table))}</title>
      <path className="collapse" d={hexPath(94)} />
      <path
        className="collapse-cracks"
        d="M-6-88 6-58-10-36 2-8M-10-36-44-28-72-40M6-58 40-48M30 40 54 30 76 40M-30 44-50 56"
      />
      <Transform y={29} scale={1.55}>
        <Collapse />
      </Transform>
    </g>
  );
}

function Light({ look, done, x, y }: { look: Look; done: boolean; x: number; y: number }) {
  return (
    <g className="hold-light" data-done={done} transform={at({ x, y })}>
      <circle r="15" />
      <Transform scale={0.52}>
        <look.art />
      </Transform>
    </g>
  );
}

/** A small checklist on the starship's hex: the five holds below the ship, and a card on either side of it. */
function Lights({ hex }: { hex: string }) {
  const table = useTable();
  const stocked: readonly string[] = escapeOf(table).stocked;
  return (
    <g transform={at(hex)}>
      {resourcesOf(table).map((good, index) => (
        <Light
          key={good}
          look={goodLook(good, table)}
          done={stocked.includes(good)}
          x={(index - 2) * 17}
          y={index % 2 === 0 ? 31 : 59}
        />
      ))}
      {MANUALS.map((card, index) => (
        <Light key={card} look={cardLook(card, table)} done={isPlayed(card, table)} x={index ? 48 : -48} y={-24} />
      ))}
    </g>
  );
}

export function Marks() {
  const table = useTable();
  const { disaster, threatened } = escapeOf(table);
  const { hexes } = table.view.board;
  const threat = disaster && disasterLook(disaster);
  return (
    <>
      {hexes.map((hex) => isCollapsed(hex) && <Ruin key={hex.at} hex={hex.at} />)}
      {hexes.map((hex) => hex.terrain === "starship" && <Lights key={hex.at} hex={hex.at} />)}
      {threat &&
        threatened.map((hex) => (
          <g key={hex} transform={`${at(hex)} ${at(BESIDE_NUMBER.left)}`}>
            <title>{words.threatens(threat.name, placeInWords(hex, table))}</title>
            <circle className="disaster-mark" r="25" />
            <Transform scale={0.8}>
              <threat.art />
            </Transform>
          </g>
        ))}
    </>
  );
}

export function describe(place: string, table: Table): string | undefined {
  const { disaster, threatened, hold_size: size } = escapeOf(table);
  const hex = table.view.board.hexes.find(({ at }) => at === place);
  if (!hex) return undefined;
  if (hex.terrain === "starship") return words.aboutShip(size);
  if (isCollapsed(hex)) return words.aboutCollapse;
  if (!disaster || !threatened.includes(place)) return undefined;
  return words.aboutDisaster(disasterLook(disaster).name, goodLook(disaster, table).name);
}
