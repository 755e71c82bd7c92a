import { useSyncExternalStore } from "react";
import type { CameraControl } from "./CameraControl";
import { isWhole } from "./camera";

/** Reads the camera where it last came to rest, so that the frames of a pan render nothing. Only `whole` is up to date. */
export function useRestingView(control: CameraControl) {
  const camera = useSyncExternalStore(control.subscribe, () => control.state.drawn);
  const island = useSyncExternalStore(control.subscribe, () => control.state.island);
  const screen = useSyncExternalStore(control.subscribe, () => control.state.screen);
  const whole = useSyncExternalStore(control.subscribe, () => isWhole(control.state.camera));
  return { camera, frame: { island, screen }, whole };
}
