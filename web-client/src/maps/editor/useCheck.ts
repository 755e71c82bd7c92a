import { useEffect, useState } from "react";
import { isLasting } from "../../net/http";
import type { MapFile, MapReportMessage } from "../../protocol/generated";
import { checkMap } from "../api";

/** Taps in quick succession are checked together. */
const DEBOUNCE_MS = 250;
const RETRY_MS = { first: 1000, most: 15_000 };

export interface Check {
  /** The last answer. It stays while the next is awaited, so that nothing blinks. */
  report?: MapReportMessage;
  /** Whether `report` is about the map as it is now. */
  isCurrent: boolean;
  failure?: { sentence: string; retries: boolean };
}

/** Has the server judge the map after each change. */
export function useCheck(map: MapFile): Check {
  const [answer, setAnswer] = useState<{ map: MapFile; report: MapReportMessage }>();
  const [failed, setFailed] = useState<{ map: MapFile; failure: Check["failure"] }>();

  useEffect(() => {
    const controller = new AbortController();
    const { signal } = controller;
    async function ask(retryMs: number) {
      try {
        const report = await checkMap(map, 0, signal);
        if (signal.aborted) return;
        setAnswer({ map, report });
        setFailed(undefined);
      } catch (error) {
        if (signal.aborted) return;
        const retries = !isLasting(error);
        setFailed({ map, failure: { sentence: (error as Error).message, retries } });
        if (retries) timer = setTimeout(() => ask(Math.min(2 * retryMs, RETRY_MS.most)), retryMs);
      }
    }
    let timer = setTimeout(() => ask(RETRY_MS.first), DEBOUNCE_MS);
    return () => {
      clearTimeout(timer);
      controller.abort();
    };
  }, [map]);

  return {
    report: answer?.report,
    isCurrent: answer?.map === map,
    failure: failed?.map === map ? failed.failure : undefined,
  };
}
