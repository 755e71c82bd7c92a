import type { Asked } from "../net/http";
import { words } from "../wording/shell";
import { Button } from "./Button";

/** Stands in for an answer that has not come: either it is on its way, or it failed and can be asked for again. */
export function Pending({ asked: { fault, askAgain } }: { asked: Asked<unknown> }) {
  if (!fault) return <p className="pending hint">{words.loading}</p>;
  return (
    <div className="pending">
      <p role="alert">{fault}</p>
      <Button onClick={askAgain}>{words.tryAgain}</Button>
    </div>
  );
}
