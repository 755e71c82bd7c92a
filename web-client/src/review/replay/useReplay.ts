import { useCallback, useState } from "react";
import { asPlayer, gamePath } from "../../net/api";
import { type Fetched, HttpError, jsonOf, type Send, useFetch } from "../../net/http";
import type { GameHeading, Replay } from "../../protocol/generated";
import { addressInHash } from "../../routes/review";
import { useRecheck } from "../changes";
import type { Viewpoint } from "./TopBar";

const hasStatus = (error: unknown, ...statuses: number[]) =>
  error instanceof HttpError && statuses.includes(error.status);

/** Whether a finished game has been deleted since it was fetched, or one of its players erased. */
async function isStale(shown: GameHeading): Promise<boolean> {
  try {
    const now = await jsonOf<GameHeading>(await asPlayer(gamePath(shown.code, "heading")));
    return JSON.stringify(now) !== JSON.stringify(shown);
  } catch (error) {
    return hasStatus(error, 404);
  }
}

/** Fetches a game as one seat saw it, or with all that the user may see. */
export function useReplay(code: string): [Fetched<Replay>, Viewpoint] {
  const [seat, choose] = useState(addressInHash(location.hash)?.seat);
  // A link may name a seat that does not exist, or whose view is still secret. It then opens with no seat.
  const send = useCallback<Send>(
    (path, init) =>
      asPlayer(path, init).catch((error: unknown) => {
        if (hasStatus(error, 400, 403)) choose(undefined);
        throw error;
      }),
    [],
  );
  const fetched = useFetch<Replay>(send, gamePath(code, "replay", { as: seat }));

  useRecheck(async () => {
    const shown = fetched.data?.game;
    if (shown?.finished_at !== undefined && (await isStale(shown))) fetched.refetch();
  });
  return [fetched, { seat, choose, loaded: fetched.current }];
}
