/** Plain requests, for the players' pages and the admin's alike. */
import { useEffect, useState } from "react";
import { fromServer } from "../wording/server";
import { words } from "../wording/shell";

export type Query = Record<string, string | number | undefined>;

/** Sends a request, and fails with a sentence for the reader unless it succeeds. */
export type Send = (path: string, init?: RequestInit) => Promise<Response>;

export class Refusal extends Error {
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

export const sendPlainly: Send = async (path, init) => {
  const response = await fetch(path, init).catch(unreachable);
  if (response.ok) return response;
  const { status, headers } = response;
  // A proxy refuses with a page of its own.
  if (!headers.get("Content-Type")?.startsWith("text/plain")) throw new Refusal(status, words.refused(status));
  throw new Refusal(status, fromServer((await response.text().catch(unreachable)).trim()));
};

export function jsonOf<Answer>(response: Response): Promise<Answer> {
  return response.json().catch(unreachable);
}

/** A plain link would not do, since it cannot carry a password or a token. */
export async function saveAs(name: string, response: Response) {
  const href = URL.createObjectURL(await response.blob().catch(unreachable));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  // Safari reads the file only after it has asked the reader.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export interface Asked<Answer> {
  /** Stays while the next is on its way. */
  answer?: Answer;
  /** Whether `answer` or `fault` belongs to the path that is asked for now. */
  current: boolean;
  fault?: string;
  askAgain(): void;
}

/** Gets a path, and again whenever it changes. With a `delay`, a path that lasts no longer is never asked for. */
export function useAnswer<Answer>(send: Send, path: string | undefined, delay = 0): Asked<Answer> {
  const [got, setGot] = useState<{ path?: string; answer?: Answer; fault?: string }>({});
  const [attempt, setAttempt] = useState(0);

  useEffect(() => {
    if (!path) return;
    const asking = new AbortController();
    const { signal } = asking;
    const ask = () =>
      send(path, { signal })
        .then(jsonOf<Answer>)
        .then(
          (answer) => signal.aborted || setGot({ path, answer }),
          ({ message }: Error) => signal.aborted || setGot({ path, fault: message }),
        );
    const timer = setTimeout(ask, delay);
    return () => {
      clearTimeout(timer);
      asking.abort();
    };
  }, [send, path, delay, attempt]);

  const current = got.path === path;
  const fault = current ? got.fault : undefined;
  return { answer: got.answer, current, fault, askAgain: () => setAttempt((count) => count + 1) };
}

/** Work that the reader starts, one piece at a time. `fault` says why the last one failed. */
export function useTask() {
  const [state, setState] = useState<{ busy?: boolean; fault?: string }>({});

  function run(work: () => Promise<unknown>) {
    if (state.busy) return;
    setState({ busy: true });
    work().then(
      () => setState({}),
      ({ message }: Error) => setState({ fault: message }),
    );
  }

  return { ...state, run };
}
