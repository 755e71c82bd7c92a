import { words } from "../wording/shell";
import { Button } from "./Button";

/** Stands in for an answer that has not come: either it is on its way, or it failed and can be asked for again. */
export function Pending({ fetched: { error, refetch } }: { fetched: { error?: string; refetch(): void } }) {
  if (!error) return <p className="pending hint">{words.loading}</p>;
  return (
    <div className="pending">
      <p role="alert">{error}</p>
      <Button onClick={refetch}>{words.tryAgain}</Button>
    </div>
  );
}
