import { useEffect, useEffectEvent } from "react";
import { asPlayer } from "../../net/api";
import { type Fetched, useFetch } from "../../net/http";
import type { Analysis } from "../../protocol/generated";

const POLL_MS = 600;

/** Fetches a game's analysis, and again for as long as the server is working on it. */
export function useAnalysis(path: string | undefined): Fetched<Analysis> {
  const fetched = useFetch<Analysis>(asPlayer, path);
  const refetch = useEffectEvent(fetched.refetch);
  useEffect(() => {
    if (fetched.data?.status !== "working") return;
    const timer = setTimeout(() => refetch(), POLL_MS);
    return () => clearTimeout(timer);
  }, [fetched.data]);
  return fetched;
}
