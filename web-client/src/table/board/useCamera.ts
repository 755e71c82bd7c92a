import { useEffectEvent, useLayoutEffect, useMemo, useSyncExternalStore } from "react";
import { CameraControl } from "../../board/CameraControl";
import { isReadableWhole } from "../../board/framing";
import { middleOf, type Point, pointOf } from "../../board/geometry";
import { useActions, useDraft, useTable } from "../model/context";
import { isUrgent } from "../model/moves";
import { piecesOf } from "../model/pieces";
import type { Table } from "../model/types";
import { islandBox } from "./Scenery";

/** An island of up to this many hexes is drawn to be played whole, on any screen. */
const SMALL_ISLAND = 19;

/** The board's camera, and the places that it looks for. */
export interface BoardCamera {
  control: CameraControl;
  /** Whether the map is too large to read whole, so that the view goes to the lit spots. */
  follows: boolean;
  /** The lit spots. */
  points: readonly Point[];
  /** Of spots that do not fit into one view, those nearest to this point are shown. */
  home: Point;
}

function useControl({ view: { board }, variant, room }: Table): CameraControl {
  const { hexes, harbors } = board;
  const island = useMemo(() => islandBox({ board: { hexes, harbors } }, variant), [hexes, harbors, variant]);
  const control = useMemo(() => new CameraControl(island), [room.code]);
  useLayoutEffect(() => control.include(island), [control, island]);
  return control;
}

export function useCamera(spots: readonly string[], otherwise: readonly string[] = []): BoardCamera {
  const table = useTable();
  const { view } = table;
  const { focus, openForm } = useActions();
  const { origin } = useDraft();
  const control = useControl(table);
  const screen = useSyncExternalStore(control.subscribe, () => control.state.screen);
  const follows = view.board.hexes.length > SMALL_ISLAND && screen.width > 0 && !isReadableWhole(control.state);
  const points = (spots.length > 0 ? spots : otherwise).map(pointOf);
  const mine = piecesOf(table).flatMap(({ seat, place }) => (seat === table.seat ? [pointOf(place)] : []));
  const home = middleOf(mine.length > 0 ? mine : view.board.hexes.map(({ at }) => pointOf(at)));

  const follow = useEffectEvent(() => {
    // A form that opens by itself has not opened yet, and the view should stay on what caused it.
    const inForm = openForm !== undefined || table.legal.some(({ type }) => isUrgent(type, table));
    if (!follows || !inForm) control.follow(follows ? points : [], home);
  });
  // The lit spots also change with trades and forms. Those must not move the board, so they do not trigger this.
  const cue = JSON.stringify([
    view.step,
    mine.length,
    openForm ? null : focus,
    origin,
    table.paused,
    screen,
    otherwise,
  ]);
  useLayoutEffect(() => follow(), [cue]);

  return { control, follows, points, home };
}
