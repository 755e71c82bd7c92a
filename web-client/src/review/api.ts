/** The routes of `docs/review.md`. */
import { useEffect, useState } from "react";
import { session } from "../net/useSession";
import { words } from "../wording/review";
import { fromServer } from "../wording/server";

type Query = Record<string, string | number | undefined>;

export function queryOf(query: Query): string {
  const given = Object.entries(query).flatMap(([key, value]) => (value === undefined ? [] : [[key, `${value}`]]));
  return given.length > 0 ? `?${new URLSearchParams(given)}` : "";
}

export function gamePath(code: string, part: string, query: Query = {}): string {
  return `api/games/${code}/${part}${queryOf(query)}`;
}

/** Fails with a sentence for the reader: the server's, if it refuses. */
export async function request<Answer>(path: string, init?: RequestInit): Promise<Answer> {
  const unreachable = () => Promise.reject(new Error(words.unreachable));
  const headers = { Authorization: `Bearer ${session.state.welcome?.token}` };
  const response = await fetch(path, { ...init, headers }).catch(unreachable);
  if (response.ok) return response.json().catch(unreachable);
  // A proxy refuses with a page of its own.
  if (!response.headers.get("Content-Type")?.startsWith("text/plain")) throw new Error(words.refused(response.status));
  throw new Error(fromServer((await response.text().catch(unreachable)).trim()));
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
export function useAnswer<Answer>(path: string | undefined, delay = 0): Asked<Answer> {
  const [got, setGot] = useState<{ path?: string; answer?: Answer; fault?: string }>({});
  const [attempt, setAttempt] = useState(0);

  useEffect(() => {
    if (!path) return;
    const asking = new AbortController();
    const { signal } = asking;
    const ask = () =>
      request<Answer>(path, { signal }).then(
        (answer) => signal.aborted || setGot({ path, answer }),
        ({ message }: Error) => signal.aborted || setGot({ path, fault: message }),
      );
    const timer = setTimeout(ask, delay);
    return () => {
      clearTimeout(timer);
      asking.abort();
    };
  }, [path, delay, attempt]);

  const current = got.path === path;
  const fault = current ? got.fault : undefined;
  return { answer: got.answer, current, fault, askAgain: () => setAttempt((count) => count + 1) };
}

/** A request that a player makes, one at a time. */
export function usePost<Answer>(done: (answer: Answer) => void) {
  const [state, setState] = useState<{ busy?: boolean; fault?: string }>({});

  function post(path: string, body?: Blob) {
    if (state.busy) return;
    setState({ busy: true });
    request<Answer>(path, { method: "POST", body }).then(done, ({ message }: Error) => setState({ fault: message }));
  }

  return { ...state, post };
}
