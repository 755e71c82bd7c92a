/** Plain requests, for the players' pages and the admin's alike. */
import { useEffect, useState } from "react";
import { fromServer } from "../wording/server";
import { words } from "../wording/shell";

export type Query = Record<string, string | number | undefined>;

/** Sends a request, and fails with a sentence for the reader unless it succeeds. */
export type Send = (path: string, init?: RequestInit) => Promise<Response>;

export class HttpError extends Error {
  constructor(
    readonly status: number,
    sentence: string,
  ) {
    super(sentence);
  }
}

const unreachable = () => Promise.reject(new Error(words.unreachable));

export function queryOf(query: Query): string {
  const given = Object.entries(query).flatMap(([key, value]) => (value === undefined ? [] : [[key, `${value}`]]));
  return given.length > 0 ? `?${new URLSearchParams(given)}` : "";
}

export const httpRequest: Send = async (path, init) => {
  const response = await fetch(path, init).catch(unreachable);
  if (response.ok) return response;
  const { status, headers } = response;
  // A proxy refuses with a page of its own.
  if (!headers.get("Content-Type")?.startsWith("text/plain")) throw new HttpError(status, words.refused(status));
  throw new HttpError(status, fromServer((await response.text().catch(unreachable)).trim()));
};

export function jsonOf<Data>(response: Response): Promise<Data> {
  return response.json().catch(unreachable);
}

/** A plain link would not do, since it cannot carry a password or a token. */
export async function saveAs(name: string, response: Response) {
  const href = URL.createObjectURL(await response.blob().catch(unreachable));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  // Safari reads the file only after it has asked the reader.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export interface Fetched<Data> {
  /** Stays while the next is on its way. */
  data?: Data;
  /** Whether `answer` or `fault` belongs to the path that is asked for now. */
  current: boolean;
  error?: string;
  refetch(): void;
}

/** Gets a path, and again whenever it changes. With a `delay`, a path that lasts no longer is never asked for. */
export function useFetch<Data>(send: Send, path: string | undefined, delay = 0): Fetched<Data> {
  const [result, setResult] = useState<{ path?: string; data?: Data; error?: string }>({});
  const [attempt, setAttempt] = useState(0);

  useEffect(() => {
    if (!path) return;
    const controller = new AbortController();
    const { signal } = controller;
    const load = () =>
      send(path, { signal })
        .then(jsonOf<Data>)
        .then(
          (data) => signal.aborted || setResult({ path, data }),
          ({ message }: Error) => signal.aborted || setResult({ path, error: message }),
        );
    const timer = setTimeout(load, delay);
    return () => {
      clearTimeout(timer);
      controller.abort();
    };
  }, [send, path, delay, attempt]);

  const current = result.path === path;
  const error = current ? result.error : undefined;
  return { data: result.data, current, error, refetch: () => setAttempt((count) => count + 1) };
}

/** Work that the reader starts, one piece at a time. `fault` says why the last one failed. */
export function useTask() {
  const [state, setState] = useState<{ busy?: boolean; error?: string }>({});

  function run(work: () => Promise<unknown>) {
    if (state.busy) return;
    setState({ busy: true });
    work().then(
      () => setState({}),
      ({ message }: Error) => setState({ error: message }),
    );
  }

  return { ...state, run };
}
