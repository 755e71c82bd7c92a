import { useState } from "react";
import { useGameInfo } from "../../net/useSession";
import type { Room } from "../../protocol/types";
import { targetOf } from "../../variants/houseRules";

/** The points that win on the room's map. A house rule may hide them, and then the last that were seen still hold. */
export function useTarget(room: Room): number | undefined {
  const game = useGameInfo(room.variant);
  const [seen, setSeen] = useState<{ map: string; points: number }>();
  const map = [room.variant, room.own_map?.id, room.own_map?.version].join();
  const points = game && room.preview && targetOf(room.preview, room, game);
  if (points && (seen?.map !== map || seen.points !== points)) setSeen({ map, points });
  return points ?? (seen?.map === map ? seen.points : undefined);
}
