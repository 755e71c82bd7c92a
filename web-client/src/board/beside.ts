import { clamp } from "./camera";
import { type Box, type Point, type Size, sharedArea } from "./geometry";

/**
 * Places a box of this size on the screen, next to the spot. It lies above the spot if the board has room there.
 * Otherwise it takes the first side where it leaves the spot free, and only last the top, where the players' points are.
 */
export function placeBeside(spot: Box, size: Size, board: Box, screen: Box): Point {
  const centred = { x: spot.x + (spot.width - size.width) / 2, y: spot.y + (spot.height - size.height) / 2 };
  const onScreen = ({ x, y }: Point): Box => ({
    ...size,
    x: clamp(x, screen.x, screen.x + screen.width - size.width),
    y: clamp(y, screen.y, screen.y + screen.height - size.height),
  });
  const above = onScreen({ ...centred, y: spot.y - size.height });
  const sides = [
    ...(above.y >= board.y ? [above] : []),
    onScreen({ ...centred, y: spot.y + spot.height }),
    onScreen({ ...centred, x: spot.x + spot.width }),
    onScreen({ ...centred, x: spot.x - size.width }),
    above,
  ];
  const covered = (side: Box) => Math.round(sharedArea(side, spot));
  const { x, y } = sides.reduce((best, side) => (covered(side) < covered(best) ? side : best));
  return { x, y };
}
