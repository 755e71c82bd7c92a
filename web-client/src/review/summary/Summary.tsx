import { type ComponentType, lazy, Suspense } from "react";
import type { Outcome } from "../../protocol/types";

type Props = { outcome: Outcome };

// The result must stay on screen even if the server has gone before this script could be fetched.
const TalkingPoints = lazy<ComponentType<Props>>(() =>
  import("./TalkingPoints").catch(() => ({ default: () => null })),
);

/** The end screen's talking points and its summary for a chat, loaded on demand. */
export function Summary({ outcome }: Props) {
  return (
    <Suspense>
      <TalkingPoints outcome={outcome} />
    </Suspense>
  );
}
