/** Knights, walls, metropolises and fallen cities on the board. */
import type { ReactNode } from "react";
import { Flat } from "../../../art/Flat";
import type { Paint } from "../../../art/pieces";
import { at, type Box } from "../../../board/geometry";
import type { PieceLook } from "../../../table/model/types";
import { Rubble, Tower, Wall } from "../art/buildings";
import { Knight, type KnightProps } from "../art/knights";
import { tracks } from "../looks";
import { deckOf, holdingsOf, type KnightState, stateOf, type Track } from "../realm";
import { words } from "../wording";

const STRENGTHS = [1, 2, 3];
const STATES: readonly KnightState[] = ["inactive", "waiting", "ready"];

function Placed({ kind, place, box, children }: { kind: string; place: string; box: Box; children: ReactNode }) {
  return (
    <g transform={at(place)} {...{ [`data-${kind}`]: place }}>
      <g className="piece">
        <Flat box={box}>{children}</Flat>
      </g>
    </g>
  );
}

export function PlacedKnight({ place, ...knight }: KnightProps & { place: string }) {
  // Under a hex the helmet keeps clear of the number.
  const drop = knight.active && place.endsWith("S") ? 9 : 0;
  return (
    <Placed kind="knight" place={place} box={{ x: -27, y: -36, width: 54, height: 72 }}>
      <ellipse cy={32 + drop} rx="23" ry="7" className="piece-shadow" />
      <g transform={knight.active ? `translate(0 ${1 + drop}) scale(1.04)` : "translate(0 -4) scale(.98)"}>
        <Knight {...knight} />
      </g>
    </Placed>
  );
}

export function PlacedWall({ place, paint }: { place: string; paint: Paint }) {
  return (
    <Placed kind="wall" place={place} box={{ x: -51, y: -8, width: 102, height: 46 }}>
      <Wall paint={paint} />
    </Placed>
  );
}

/** The tower stands on the city's roof. Under a hex it stands beside the city, to keep clear of the number. */
export function PlacedMetropolis({ place, track }: { place: string; track: Track }) {
  const { x, y, foot } = place.endsWith("S") ? { x: 31, y: 5, foot: 18 } : { x: 3, y: 0, foot: -16 };
  return (
    <Placed kind="metropolis" place={place} box={{ x, y: y - 74, width: 33, height: foot + 74 }}>
      <g transform={`translate(${x} ${y})`}>
        <Tower color={tracks[track].color} foot={foot} />
      </g>
    </Placed>
  );
}

/** Each strength and state is a kind of piece, so that a knight is drawn and named anew only when it changes. */
function knightLook(strength: number, state: KnightState): PieceLook {
  return {
    nameOf: (owner) => words.knight.of(owner, strength, state),
    placesOf: (seat, view) =>
      (holdingsOf(seat, { view })?.knights ?? [])
        .filter((knight) => knight.strength === strength && stateOf(knight) === state)
        .map(({ corner }) => corner),
    Drawn: (props) => (
      <PlacedKnight {...props} strength={strength} active={state !== "inactive"} waits={state === "waiting"} />
    ),
  };
}

function metropolisLook(track: Track): PieceLook {
  return {
    nameOf: (owner) => words.metropolisOf(owner, tracks[track].name),
    placesOf(seat, view) {
      const metropolis = deckOf(track, { view })?.metropolis;
      return metropolis?.seat === seat ? [metropolis.corner] : [];
    },
    Drawn: ({ place }) => <PlacedMetropolis place={place} track={track} />,
  };
}

export const pieces: Record<string, PieceLook> = {
  ...Object.fromEntries((Object.keys(tracks) as Track[]).map((track) => [track, metropolisLook(track)])),
  wall: {
    nameOf: words.wallOf,
    placesOf: (seat, view) => holdingsOf(seat, { view })?.walls ?? [],
    Drawn: PlacedWall,
  },
  fallen: {
    nameOf: words.fallenOf,
    placesOf: (seat, view) => holdingsOf(seat, { view })?.fallen ?? [],
    Drawn: ({ place }) => (
      <Placed kind="fallen" place={place} box={{ x: -33, y: -4, width: 75, height: 30 }}>
        <Rubble />
      </Placed>
    ),
  },
  ...Object.fromEntries(
    STRENGTHS.flatMap((strength) =>
      STATES.map((state) => [`${state}_knight_${strength}`, knightLook(strength, state)]),
    ),
  ),
};
