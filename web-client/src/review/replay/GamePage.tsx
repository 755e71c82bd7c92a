import { use, useMemo, useState } from "react";
import { useAnswer } from "../../net/http";
import type { Replay } from "../../protocol/generated";
import { roomHash } from "../../route";
import { Gate, Waiting } from "../../ui/Gate";
import { Pending } from "../../ui/Pending";
import { loadVariant } from "../../variants/registry";
import { words as shell } from "../../wording/shell";
import { addressInHash } from "../address";
import { asPlayer, gamePath } from "../api";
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

/** Fetches a game as one seat saw it, or with all that the reader may see. */
export function GamePage({ code }: { code: string }) {
  const [seat, choose] = useState(addressInHash(location.hash)?.seat);
  const asked = useAnswer<Replay>(asPlayer, gamePath(code, "replay", { as: seat }));
  if (asked.answer) return <Loaded replay={asked.answer} viewpoint={{ seat, choose, arrived: asked.current }} />;
  if (!asked.fault) return <Waiting />;
  return (
    <Gate>
      <div className="paper gate">
        <Pending asked={asked} />
        <a className="button" data-tone="gold" href={roomHash(undefined)}>
          {shell.home}
        </a>
      </div>
    </Gate>
  );
}
