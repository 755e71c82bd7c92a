/** The buttons that move the board's camera. */
import { Fit, Forward, Magnifier } from "../../art/glyphs";
import { Icon } from "../../art/Icon";
import { centreOf, isWhole, WHOLE_BOARD } from "../../board/camera";
import { framing, framingNearest, SIDES, sideBeyond } from "../../board/framing";
import { useRestingView } from "../../board/useRestingView";
import { Button, IconButton } from "../../ui/Button";
import { words } from "../../wording/board";
import { words as table } from "../../wording/table";
import type { BoardCamera } from "./useCamera";

/** Shows the whole island, and from there a large map's lit spots again. */
export function FitButton({ control, follows, points, home }: BoardCamera) {
  const { frame, whole } = useRestingView(control);
  if (whole && (!follows || isWhole(framing(points, home, frame)))) return null;
  return (
    <div className="board-fit">
      <IconButton
        tone="glass"
        art={whole ? Magnifier : Fit}
        label={whole ? words.toSpots : table.wholeBoard}
        onClick={() => (whole ? control.goTo(points, home) : control.choose(WHOLE_BOARD))}
      />
    </div>
  );
}

/** At each edge of the view, counts the lit spots that lie beyond it, and leads to the nearest of them. */
export function SpotsOutOfSight({ control, points }: BoardCamera) {
  const { camera, frame } = useRestingView(control);
  const sides = points.map((point) => sideBeyond(point, camera, frame));
  return SIDES.map((side) => {
    const beyond = points.filter((_, index) => sides[index] === side);
    if (beyond.length === 0) return null;
    return (
      <Button
        key={side}
        className="spots-beyond"
        data-side={side}
        aria-label={words.spotsBeyond(beyond.length, side)}
        onClick={() => control.choose(framingNearest(beyond, centreOf(camera, frame), camera.zoom, frame))}
      >
        <span>
          {beyond.length}
          <Icon art={Forward} />
        </span>
      </Button>
    );
  });
}
