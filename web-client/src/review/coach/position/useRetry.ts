import { useEffect, useRef, useState } from "react";
import { asPlayer, gamePath } from "../../../net/api";
import { jsonOf } from "../../../net/http";
import type { Mistake, Move, Retry, RetryVerdict } from "../../../protocol/generated";
import { showToast } from "../../../ui/toasts";
import { words as tableWords } from "../../../wording/table";
import { words } from "../wording";
import { isSameMove } from "./sameMove";

export interface Attempt {
  move: Move;
  verdict: RetryVerdict;
  /** A form sent several moves at once, of which this is one. */
  isPart: boolean;
}

/** The solution stays hidden until it is `shown`, or an attempt is as good. */
export type Stage =
  | { name: "asking" }
  | { name: "trying"; position: Retry; sent?: Move }
  | { name: "judged"; attempt: Attempt }
  | { name: "shown" };

/** Takes the player through one mistake. One request is under way at most, and leaving its stage cancels it. */
export function useRetry(code: string, mistake: Mistake) {
  const path = gamePath(code, "retry", { move: mistake.move });
  const [stage, setStage] = useState<Stage>({ name: "asking" });
  const [busy, setBusy] = useState(false);
  const request = useRef<AbortController>(undefined);
  const position = useRef<Retry>(undefined);
  useEffect(() => () => request.current?.abort(), []);

  function enter(next: Stage) {
    request.current?.abort();
    request.current = undefined;
    setBusy(false);
    setStage(next);
  }

  function ask<Answer>(init: RequestInit, onAnswer: (answer: Answer) => Stage, onFailure: (reason: string) => Stage) {
    request.current = new AbortController();
    const { signal } = request.current;
    setBusy(true);
    asPlayer(path, { ...init, signal })
      .then(jsonOf<Answer>)
      .then(
        (answer) => signal.aborted || enter(onAnswer(answer)),
        ({ message }: Error) => signal.aborted || enter(onFailure(message)),
      );
  }

  function begin() {
    if (request.current) return;
    if (position.current) return enter({ name: "trying", position: position.current });
    ask<Retry>(
      {},
      (answer) => {
        position.current = answer;
        return { name: "trying", position: answer };
      },
      (reason) => {
        showToast(reason);
        return stage;
      },
    );
  }

  function send(first: Move, ...more: Move[]) {
    if (stage.name !== "trying") return;
    if (request.current) return showToast(tableWords.stillSending);
    // The order of several trades or shots is the form's, so the right one counts wherever it stands among its kind.
    const move = more.find((other) => other.type === first.type && isSameMove(other, mistake.better)) ?? first;
    const isPart = more.some(({ type }) => type === first.type);
    setStage({ ...stage, sent: move });
    ask<RetryVerdict>(
      { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(move) },
      (verdict) => ({ name: "judged", attempt: { move, verdict, isPart } }),
      (reason) => {
        showToast(words.notSent(reason));
        return stage;
      },
    );
  }

  return { stage, busy, begin, send, show: () => enter({ name: "shown" }) };
}
