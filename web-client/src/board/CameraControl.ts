import { Store } from "../store";
import { type Camera, cameraBetween, type Frame, isWhole, panAndZoom, WHOLE_BOARD } from "./camera";
import { framing, revealing, sideBeyond } from "./framing";
import { type Box, contains, type Point } from "./geometry";

const GLIDE_MS = 400;
/** A wheel or a finger that has been still for this long has come to rest. */
const REST_MS = 200;

const ease = (share: number) => share * share * (3 - 2 * share);

interface CameraState extends Frame {
  camera: Camera;
  /** The view in which the board was last drawn. While the camera moves that picture is only shifted, which is cheap. */
  drawn: Camera;
}

/** The board's camera. It is a store, so that panning renders only the few components that read it. */
export class CameraControl extends Store<CameraState> {
  /** Whether a finger or the mouse is down on the board. */
  touched = false;
  /** Whether the view is the player's own choice. */
  private chosen = false;
  private glide?: { goal: Camera; request: number };
  private resting?: ReturnType<typeof setTimeout>;

  constructor(island: Box) {
    super({ camera: WHOLE_BOARD, drawn: WHOLE_BOARD, island, screen: { width: 0, height: 0 } });
  }

  get gliding(): boolean {
    return this.glide !== undefined;
  }

  /** Where the camera will come to rest. */
  private get goal(): Camera {
    return this.glide?.goal ?? this.state.camera;
  }

  /** Makes room for an island that has grown. The box never shrinks, so the board holds still when harbours are lost. */
  include(island: Box) {
    if (!contains(this.state.island, island)) this.update({ island });
  }

  /** Follows a drag, a pinch or the wheel. The points are pixels of the picture. */
  drag(from: Point, to: Point, factor: number) {
    this.stop();
    this.chosen = true;
    this.update({ camera: panAndZoom(this.state.camera, this.state, from, to, factor) });
    this.resting = setTimeout(() => this.touched || this.settle(), REST_MS);
  }

  /** Draws the board anew where the camera is, unless that is still on its way. */
  settle() {
    if (!this.gliding && this.state.drawn !== this.state.camera) this.update({ drawn: this.state.camera });
  }

  /** Goes to a view that the player has asked for. */
  choose(camera: Camera) {
    this.chosen = true;
    this.glideTo(camera);
  }

  /** Goes to the points, and follows them from now on. */
  goTo(points: readonly Point[], home: Point) {
    this.chosen = false;
    this.glideTo(framing(points, home, this.state));
  }

  /**
   * Goes to the points at which the player can now act, or to the whole island if there are none. A view that the
   * player has chosen stays, unless it shows none of them.
   */
  follow(points: readonly Point[], home: Point) {
    if (this.touched) return;
    const { goal, state } = this;
    const stays = this.chosen
      ? points.length === 0 || points.some((point) => !sideBeyond(point, goal, state))
      : points.length > 0 && !isWhole(goal) && points.every((point) => revealing(point, goal, state) === goal);
    if (!stays) this.goTo(points, home);
  }

  reveal(point: Point) {
    this.glideTo(revealing(point, this.goal, this.state));
  }

  stop() {
    clearTimeout(this.resting);
    if (this.glide) cancelAnimationFrame(this.glide.request);
    this.glide = undefined;
  }

  private glideTo(goal: Camera) {
    if (goal === this.goal) return;
    this.stop();
    if (matchMedia("(prefers-reduced-motion: reduce)").matches) return this.update({ camera: goal, drawn: goal });
    const from = this.state.camera;
    const start = performance.now();
    const step = () => {
      const share = (performance.now() - start) / GLIDE_MS;
      this.glide = share < 1 ? { goal, request: requestAnimationFrame(step) } : undefined;
      this.update(share < 1 ? { camera: cameraBetween(from, goal, ease(share)) } : { camera: goal, drawn: goal });
    };
    step();
  }
}
