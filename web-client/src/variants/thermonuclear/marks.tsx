/** Draws the war's damage on the board, and the missiles in the air. */
import { Transform } from "../../art/Icon";
import { Crest } from "../../art/pieces";
import { Rim } from "../../art/Rim";
import { at, hexPath } from "../../board/geometry";
import { BESIDE_NUMBER } from "../../board/Island";
import { PlacedPiece, type PlacedPieceProps } from "../../board/Piece";
import { useDraft, useTable } from "../../table/model/context";
import { nameOf, paintOfSeat } from "../../table/model/queries";
import { placeInWords } from "../../table/text/phrases";
import { Aftermath } from "./Aftermath";
import { Rocket, Thermonuclear, Trefoil } from "./art";
import { aimedIn } from "./salvo/salvo";
import { blastOf, isWrathful, threatsOf, type Warhead, warOf } from "./war";
import { words } from "./wording";

export function SunkenLand() {
  const sunken = useTable().view.board.hexes.filter(({ terrain }) => terrain === "sea");
  return sunken.map(({ at: hex }) => (
    <g key={hex} transform={at(hex)}>
      <path className="sunken" d={hexPath(92)} />
      <path className="ripples" d="M-44-14q11-11 22 0t22 0 22 0 22 0M-33 18q11-11 22 0t22 0 22 0" />
    </g>
  ));
}

function Irradiated({ hex, label }: { hex: string; label: string }) {
  return (
    <g transform={at(hex)}>
      <title>{label}</title>
      <path className="fallout" d={hexPath(90)} />
      <Transform y={-40} scale={1.35}>
        <Trefoil />
      </Transform>
    </g>
  );
}

export function Fallout() {
  const table = useTable();
  const war = warOf(table);
  const { irradiated, flood_at, coast } = war.climate;
  const brink = war.era === "armageddon" && irradiated.length + 1 === flood_at;
  const angry = isWrathful(war)
    ? table.view.board.hexes.filter((hex) => hex.number && !irradiated.includes(hex.at))
    : [];
  return (
    <>
      {irradiated.map((hex) => (
        <Irradiated key={hex} hex={hex} label={words.irradiated(placeInWords(hex, table))} />
      ))}
      {angry.map((hex) => (
        <path key={hex.at} className="wrath" transform={at(hex.at)} d={hexPath(86)} />
      ))}
      {brink &&
        coast.map((hex) => (
          <path key={hex} className="tide" transform={at(hex)} d="M-40 62q10-9 20 0t20 0 20 0 20 0" />
        ))}
    </>
  );
}

export function WarPiece(piece: PlacedPieceProps) {
  const orphaned = warOf(useTable()).orphaned_roads.includes(piece.place);
  return (
    <g className={orphaned ? "orphaned" : undefined}>
      <PlacedPiece {...piece} />
    </g>
  );
}

/** The land and the buildings that missiles threaten. */
export function BlastZone({ shots }: { shots: readonly Warhead[] }) {
  const { view } = useTable();
  const hexes = new Set(shots.flatMap((shot) => blastOf(shot, view)));
  const buildings = threatsOf(shots, view).flatMap(({ settlements, cities }) => [...settlements, ...cities]);
  return (
    <>
      {[...hexes].map((hex) => (
        <path key={hex} className="blast-zone" transform={at(hex)} d={hexPath(74)} />
      ))}
      {buildings.map((corner) => (
        <g key={corner} transform={at(corner)}>
          <circle className="at-risk-rim" r="41" />
          <circle className="at-risk" r="41" />
        </g>
      ))}
    </>
  );
}

type Flying = Warhead & { seat: number };

/** Missiles bound for one hex hang side by side, above its number. */
function Hanging({ shot, among }: { shot: Flying; among: readonly Flying[] }) {
  const table = useTable();
  const row = among.filter(({ hex }) => hex === shot.hex);
  const gap = Math.min(46, (2 * BESIDE_NUMBER.right.x) / row.length);
  const thermonuclear = shot.kind === "thermonuclear";
  const paint = paintOfSeat(shot.seat, table);
  const label = words.aimedAt(nameOf(shot.seat, table), placeInWords(shot.hex, table));
  return (
    <g transform={at(shot.hex)}>
      <title>{label}</title>
      <Transform x={(row.indexOf(shot) - (row.length - 1) / 2) * gap} y={-40}>
        <g className="hanging">
          <Rim>
            <Transform turn={55} scale={1.8}>
              <path d="M-4.5-20Q0-40 4.5-20Z" fill="#ffb12e" stroke="#fff3c4" />
              {thermonuclear ? (
                <Transform turn={45} scale={1.15}>
                  <Thermonuclear />
                </Transform>
              ) : (
                <Rocket paint={paint} />
              )}
            </Transform>
          </Rim>
          <Transform x={thermonuclear ? 28 : 3} y={thermonuclear ? -20 : -2} scale={0.62}>
            <Crest paint={paint} />
          </Transform>
        </g>
      </Transform>
    </g>
  );
}

export function Sky() {
  const table = useTable();
  const aimed = aimedIn(useDraft()).map((shot) => ({ ...shot, seat: table.seat ?? 0 }));
  const flying = table.view.outcome ? [] : warOf(table).in_air;
  const shots: Flying[] = [...flying, ...aimed];
  return (
    <g className="sky">
      <Aftermath />
      <BlastZone shots={shots} />
      {[...shots.entries()].map(([order, shot]) => (
        <g key={order} data-flying={order < flying.length}>
          <Hanging shot={shot} among={shots} />
        </g>
      ))}
    </g>
  );
}
