import { useMemo } from "react";
import type { Replay } from "../../protocol/generated";
import { roomHash } from "../../routes/rooms";
import { CenteredScreen, Waiting } from "../../ui/CenteredScreen";
import { Pending } from "../../ui/Pending";
import { useVariant } from "../../variants/registry";
import { words as shell } from "../../wording/shell";
import { ReviewScreen } from "./ReviewScreen";
import { ReviewedContext, reviewedOf } from "./reviewed";
import type { Viewpoint } from "./TopBar";
import { useReplay } from "./useReplay";

function Loaded({ replay, viewpoint }: { replay: Replay; viewpoint: Viewpoint }) {
  const variant = useVariant(replay.game.variant, replay.view);
  const reviewed = useMemo(() => reviewedOf(replay, variant), [replay, variant]);
  return (
    <ReviewedContext value={reviewed}>
      <ReviewScreen viewpoint={viewpoint} />
    </ReviewedContext>
  );
}

export function GamePage({ code }: { code: string }) {
  const [fetched, viewpoint] = useReplay(code);
  if (fetched.data) return <Loaded replay={fetched.data} viewpoint={viewpoint} />;
  if (!fetched.error) return <Waiting />;
  return (
    <CenteredScreen>
      <div className="paper centered-card">
        <Pending fetched={fetched} />
        <a className="button" data-tone="gold" href={roomHash(undefined)}>
          {shell.home}
        </a>
      </div>
    </CenteredScreen>
  );
}
