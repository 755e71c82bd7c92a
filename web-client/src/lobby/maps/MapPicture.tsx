import { memo } from "react";
import { boxAround, hexPath, pointOf } from "../../board/geometry";
import type { Board } from "../../protocol/generated";
import { terrains } from "../../variants/classic/looks";

const COLORS: Record<string, string> = {
  ...Object.fromEntries(Object.entries(terrains).map(([terrain, { color }]) => [terrain, color])),
  gold: "#a8741a",
  fog: "#e4ebf1",
};

/** Gold and fog have a mark too, since their colours are close to those of other hexes. Each starts at a hex's middle. */
const MARKS = [
  { terrain: "gold", fill: "#fff3a0", shape: "m0-68q10 58 62 68-52 10-62 68-10-58-62-68 52-10 62-68Z" },
  { terrain: "fog", fill: "#9fb0c0", shape: "m-38 28a22 22 0 0 1 0-44 36 36 0 0 1 68-4 24 24 0 0 1 6 48Z" },
];

/** A map at the size of a thumbnail. It takes one path for each terrain, however many hexes there are. */
export const MapPicture = memo(function MapPicture({ board }: { board: Board }) {
  const land = board.hexes.filter(({ terrain }) => terrain !== "sea").map((hex) => ({ ...hex, ...pointOf(hex.at) }));
  const of = (wanted: string) => land.filter(({ terrain }) => terrain === wanted);
  const outlines = (hexes: typeof land, radius: number) => hexes.map((hex) => hexPath(radius, hex)).join("");
  const { x, y, width, height } = boxAround(land.map((hex) => ({ ...hex, radius: 150 })));
  const shore = land.filter(({ terrain }) => terrain !== "fog");
  return (
    <svg className="map-picture" viewBox={`${x} ${y} ${width} ${height}`} aria-hidden>
      <path d={outlines(shore, 116)} fill="var(--sand)" />
      {[...new Set(land.map(({ terrain }) => terrain))].map((terrain) => (
        <path key={terrain} d={outlines(of(terrain), 94)} fill={COLORS[terrain] ?? "var(--sand)"} />
      ))}
      {MARKS.map(({ terrain, fill, shape }) => (
        <path
          key={terrain}
          d={of(terrain)
            .map((hex) => `M${hex.x.toFixed()} ${hex.y.toFixed()}${shape}`)
            .join("")}
          fill={fill}
        />
      ))}
    </svg>
  );
});
