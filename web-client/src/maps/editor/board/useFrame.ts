import { useLayoutEffect, useRef, useState, useSyncExternalStore } from "react";
import { CameraControl } from "../../../board/CameraControl";
import { centreOf, isWhole, scaleOf, WHOLE_BOARD } from "../../../board/camera";
import { type Box, boxAround, contains, type Point, pointOf, type Size } from "../../../board/geometry";
import type { MapFile } from "../../../protocol/generated";
import { placesOf } from "../model/map";

/** Past the middle of the next hex, so that there is always somewhere to add one. */
const ROOM = 205;
/** The standard island, with room round it. */
const LEAST = { width: 1120, height: 1030 };

function widened({ x, y, width, height }: Box, least: Size): Box {
  const size = { width: Math.max(width, least.width), height: Math.max(height, least.height) };
  return { ...size, x: x - (size.width - width) / 2, y: y - (size.height - height) / 2 };
}

const cornersOf = ({ x, y, width, height }: Box): Point[] => [
  { x, y },
  { x: x + width, y: y + height },
];

function roomFor({ hexes }: MapFile): Box {
  const middles = placesOf(hexes).map(pointOf);
  return boxAround((middles.length > 0 ? middles : [{ x: 0, y: 0 }]).map((middle) => ({ ...middle, radius: ROOM })));
}

/** All that a screen shows when it shows this box. */
function filling(box: Box, screen: Size): Box {
  const scale = scaleOf(WHOLE_BOARD, { island: box, screen });
  return scale > 0 ? widened(box, { width: screen.width / scale, height: screen.height / scale }) : box;
}

/** Changes the box without a jump. A view of the whole then glides to the new whole, and any other stays. */
function reframe(control: CameraControl, island: Box) {
  const { camera, screen } = control.state;
  const showsAll = isWhole(camera) || control.gliding;
  const [centre, middle] = [centreOf(camera, control.state), centreOf(WHOLE_BOARD, { island, screen })];
  const zoom = scaleOf(camera, control.state) / scaleOf(WHOLE_BOARD, { island, screen });
  const held = { x: centre.x - middle.x, y: centre.y - middle.y, zoom };
  control.stop();
  control.update({ island, camera: held, drawn: held });
  if (showsAll) control.choose(WHOLE_BOARD);
}

/** The editor's camera. Its box grows when the map reaches the edge, and shrinks only on request. */
export function useFrame(map: MapFile) {
  const [control] = useState(() => new CameraControl(widened(roomFor(map), LEAST)));
  const reach = useRef(control.state.island);
  const screen = useSyncExternalStore(control.subscribe, () => control.state.screen);

  useLayoutEffect(() => {
    control.update({ island: filling(reach.current, screen) });
  }, [control, screen]);

  useLayoutEffect(() => {
    const room = roomFor(map);
    reach.current = boxAround([reach.current, room].flatMap(cornersOf));
    const { island, screen } = control.state;
    if (screen.width > 0 && !contains(widened(island, { width: island.width + 1, height: island.height + 1 }), room)) {
      reframe(control, filling(reach.current, screen));
    }
  }, [control, map]);

  function fit() {
    reach.current = widened(roomFor(map), LEAST);
    reframe(control, filling(reach.current, screen));
    control.choose(WHOLE_BOARD);
  }

  function zoom(factor: number) {
    const middle = { x: screen.width / 2, y: screen.height / 2 };
    control.drag(middle, middle, factor);
  }

  return { control, fit, zoom };
}

export type EditorFrame = ReturnType<typeof useFrame>;
