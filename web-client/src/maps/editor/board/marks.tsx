/** What the editor draws under and over a map. */
import { memo, useSyncExternalStore } from "react";
import { Transform } from "../../../art/Icon";
import type { CameraControl } from "../../../board/CameraControl";
import { coastPath } from "../../../board/coast";
import { at, endsOf, hexPath, kindOf, pointOf } from "../../../board/geometry";
import { BESIDE_NUMBER } from "../../../board/Island";
import type { MapFile, MapProblem } from "../../../protocol/generated";
import { Homestead } from "../art";
import { regionColor } from "../looks";
import { hexesIn, isPlace, ringAround } from "../model/grid";
import { placesOf } from "../model/map";

const outlines = (hexes: readonly string[], radius: number) =>
  hexes.map((hex) => hexPath(radius, pointOf(hex))).join("");

export function edgePath(edge: string): string {
  return `M${endsOf(edge)
    .map(pointOf)
    .map(({ x, y }) => `${x} ${y}`)
    .join("L")}`;
}

/** Where hexes can be added. It is clearest next to those that are there. */
export const Grid = memo(function Grid({ control, hexes }: { control: CameraControl; hexes: MapFile["hexes"] }) {
  const box = useSyncExternalStore(control.subscribe, () => control.state.island);
  const places = placesOf(hexes);
  const near = places.length > 0 ? ringAround(places) : ["0,0", ...ringAround(["0,0"])];
  const taken = new Set([...places, ...near]);
  return (
    <g className="editor-grid">
      <path
        d={outlines(
          hexesIn(box).filter((hex) => !taken.has(hex)),
          92,
        )}
      />
      <path d={outlines(near, 92)} data-near />
    </g>
  );
});

export function RegionFlag({ region }: { region: number }) {
  return (
    <>
      <path d="M-15 23V-21" strokeWidth="3.6" />
      <path d="M-15-21H22L15-7 22 7H-15Z" fill={regionColor(region)} />
      <text x="1" y="1" fontSize="22" fill="var(--outline)">
        {region + 1}
      </text>
    </>
  );
}

/** A house on each hex where set-up may go, and a border and flags for each region. */
export const Zones = memo(function Zones({ start, regions }: Pick<MapFile, "start" | "regions">) {
  return (
    <>
      {[...regions.entries()].map(([region, hexes]) => (
        <g key={region} className="editor-region" data-region={region}>
          <path d={coastPath(hexes.filter(isPlace))} strokeWidth="17" />
          <path d={coastPath(hexes.filter(isPlace))} strokeWidth="11" stroke={regionColor(region)} />
          {hexes.filter(isPlace).map((hex) => (
            <g key={hex} transform={at(hex)}>
              <Transform x={54} y={-28} scale={1.15}>
                <RegionFlag region={region} />
              </Transform>
            </g>
          ))}
        </g>
      ))}
      {start.filter(isPlace).map((hex) => (
        <g key={hex} transform={at(hex)} data-start={hex}>
          <Transform x={BESIDE_NUMBER.right.x} y={28} scale={1.05}>
            <Homestead />
          </Transform>
        </g>
      ))}
    </>
  );
});

function ProblemMark({ problem, isShown }: { problem: MapProblem; isShown: boolean }) {
  const places = problem.places.filter(isPlace);
  const of = (kind: string) => places.filter((place) => kindOf(place) === kind);
  const rings = of("corner")
    .map(pointOf)
    .map(({ x, y }) => `M${x - 22} ${y}a22 22 0 1 0 44 0a22 22 0 1 0-44 0`);
  const shape = coastPath(of("hex")) + of("edge").map(edgePath).join("") + rings.join("");
  const [first] = places;
  if (!first) return null;
  return (
    <g className="problem-mark" data-warning={problem.is_warning} data-shown={isShown} data-places={places.join(" ")}>
      <path d={shape} className="problem-rim" />
      <path d={shape} className="problem-line" />
      <g transform={`${at(first)} translate(${kindOf(first) === "hex" ? "-50 -62" : "-34 -34"})`}>
        <circle r="27" />
        <path d="M0-13V3M0 14h.1" className="problem-sign" />
      </g>
    </g>
  );
}

/** The gravest are drawn last, and so on top. */
export function ProblemMarks({ problems, shown }: { problems: readonly MapProblem[]; shown?: MapProblem }) {
  return [...problems.entries()]
    .reverse()
    .map(([position, problem]) => <ProblemMark key={position} problem={problem} isShown={problem === shown} />);
}
