/** The maps that the server has for a game at a table of some size. */
import { useEffect, useState } from "react";
import { asPlayer } from "../../net/api";
import { jsonOf } from "../../net/http";
import type { ListedMap, MapListMessage } from "../../protocol/generated";

/** A list changes only with the server's program, so each is fetched once. */
const lists = new Map<string, Promise<ListedMap[]>>();

export function mapsFor(variant: string, seats: number): Promise<ListedMap[]> {
  const path = `api/maps/${variant}/${seats}`;
  const known = lists.get(path);
  if (known) return known;
  const list = asPlayer(path)
    .then(jsonOf<MapListMessage>)
    .then(({ maps }) => maps);
  lists.set(path, list);
  list.catch(() => lists.delete(path));
  return list;
}

/** A game's last list stays while that for other seats loads, so the pictures do not blink. */
export function useMaps(variant: string, seats: number) {
  const [result, setResult] = useState<{ variant: string; maps?: ListedMap[]; error?: string }>();
  const [attempt, setAttempt] = useState(0);

  useEffect(() => {
    let wanted = true;
    mapsFor(variant, seats).then(
      (maps) => wanted && setResult({ variant, maps }),
      ({ message }: Error) => wanted && setResult({ variant, error: message }),
    );
    return () => {
      wanted = false;
    };
  }, [variant, seats, attempt]);

  const { maps, error } = result?.variant === variant ? result : {};
  return { maps, error, refetch: () => setAttempt((count) => count + 1) };
}
