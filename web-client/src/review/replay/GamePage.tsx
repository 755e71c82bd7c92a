import { type ComponentType, useMemo } from "react";
import type { Replay } from "../../protocol/generated";
import { roomHash } from "../../routes/rooms";
import { CenteredScreen, Waiting } from "../../ui/CenteredScreen";
import { Pending } from "../../ui/Pending";
import { useVariant } from "../../variants/registry";
import { words as shell } from "../../wording/shell";
import { ReviewedContext, reviewedOf } from "../model/reviewed";
import type { Viewpoint } from "./TopBar";
import { useReplay } from "./useReplay";

type GameScreen = ComponentType<{ viewpoint: Viewpoint }>;

function Loaded({ replay, viewpoint, Screen }: { replay: Replay; viewpoint: Viewpoint; Screen: GameScreen }) {
  const variant = useVariant(replay.game.variant, replay.view);
  const reviewed = useMemo(() => reviewedOf(replay, variant), [replay, variant]);
  return (
    <ReviewedContext value={reviewed}>
      <Screen viewpoint={viewpoint} />
    </ReviewedContext>
  );
}

/** Fetches a game, and shows a screen about it: its replay or its reports. */
export function GamePage({ code, Screen }: { code: string; Screen: GameScreen }) {
  const [fetched, viewpoint] = useReplay(code);
  if (fetched.data) return <Loaded replay={fetched.data} viewpoint={viewpoint} Screen={Screen} />;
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
