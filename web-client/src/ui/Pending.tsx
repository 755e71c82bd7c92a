import { words } from "../wording/shell";
import { Button } from "./Button";

/** Shows that data is loading, or why it failed to load, with a button to try again. */
export function Pending({ fetched: { error, refetch } }: { fetched: { error?: string; refetch(): void } }) {
  if (!error) return <p className="pending hint">{words.loading}</p>;
  return (
    <div className="pending">
      <p role="alert">{error}</p>
      <Button onClick={refetch}>{words.tryAgain}</Button>
    </div>
  );
}
