import { use, useMemo, useState } from "react";
import { asPlayer, gamePath } from "../../net/api";
import { useFetch } from "../../net/http";
import type { Replay } from "../../protocol/generated";
import { addressInHash } from "../../routes/review";
import { roomHash } from "../../routes/rooms";
import { CenteredScreen, Waiting } from "../../ui/CenteredScreen";
import { Pending } from "../../ui/Pending";
import { loadVariant } from "../../variants/registry";
import { words as shell } from "../../wording/shell";
import { ReviewScreen } from "./ReviewScreen";
import { ReviewedContext, reviewedOf } from "./reviewed";
import type { Viewpoint } from "./TopBar";

function Loaded({ replay, viewpoint }: { replay: Replay; viewpoint: Viewpoint }) {
  const variant = use(loadVariant(replay.game.variant));
  const reviewed = useMemo(() => reviewedOf(replay, variant), [replay, variant]);
  return (
    <ReviewedContext value={reviewed}>
      <ReviewScreen viewpoint={viewpoint} />
    </ReviewedContext>
  );
}

/** Fetches a game as one seat saw it, or with all that the user may see. */
export function GamePage({ code }: { code: string }) {
  const [seat, choose] = useState(addressInHash(location.hash)?.seat);
  const fetched = useFetch<Replay>(asPlayer, gamePath(code, "replay", { as: seat }));
  if (fetched.data) return <Loaded replay={fetched.data} viewpoint={{ seat, choose, loaded: fetched.current }} />;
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
