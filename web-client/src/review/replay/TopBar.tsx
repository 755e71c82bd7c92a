import { Back } from "../../art/glyphs";
import { Icon } from "../../art/Icon";
import { Crest, paintOf } from "../../art/pieces";
import { useSession, useSessionField, useTitles } from "../../net/useSession";
import { nameOfMap } from "../../protocol/catalog";
import { HISTORY_HASH } from "../../routes/review";
import { roomHash } from "../../routes/rooms";
import { useTurnAlert } from "../../table/alerts/useTurnAlert";
import { IconLink } from "../../ui/Button";
import { useCompact } from "../../ui/hooks/useMedia";
import { words } from "../../wording/review";
import { Eye } from "../glyphs";
import { dateOf } from "../model/pastTable";
import { useReviewed } from "../model/reviewed";
import { JoinOffer, TogetherStatus } from "../together/Status";
import { useTogether } from "../together/useTogether";
import { words as togetherWords } from "../together/wording";
import type { Command } from "./commands";
import { Tools } from "./Tools";

/** The seat whose view of the game is shown. With no seat, it is all that the user may see. */
export interface Viewpoint {
  seat?: number;
  choose(seat: number | undefined): void;
  /** This is false while the previous viewpoint's game is still on screen. */
  loaded: boolean;
}

/** Leads back to a running game, and lights up when that game waits for the user. */
function BackToGame({ code }: { code: string }) {
  const { room, game } = useSession();
  const due = room?.code === code && game?.view.waiting.some((seat) => seat === game.seat);
  useTurnAlert(due === true);
  return (
    <a className="button" data-tone={due ? "gold" : undefined} href={roomHash(code)}>
      <Icon art={Back} /> <span aria-live="polite">{due ? words.backToYourMove : words.backToGame}</span>
    </a>
  );
}

function ViewpointChoice({ seat, choose }: Viewpoint) {
  const { players } = useReviewed().replay.game;
  return (
    <select
      className="field"
      aria-label={words.viewpoint}
      value={seat ?? ""}
      onChange={({ target: { value } }) => choose(value ? Number(value) : undefined)}
    >
      <option value="">{words.allKnowing}</option>
      {[...players.entries()].map(([index, { name }]) => (
        <option key={index} value={index}>
          {words.asSeenBy(name)}
        </option>
      ))}
    </select>
  );
}

/** The same choice behind an icon, for a phone's bar that also tells of a shared review. */
function ViewpointButton(viewpoint: Viewpoint) {
  const player = useReviewed().replay.game.players[viewpoint.seat ?? -1];
  return (
    <span className="button round viewpoint-button" data-tone="glass">
      <Icon>{player ? <Crest paint={paintOf(player.color)} /> : <Eye />}</Icon>
      <ViewpointChoice {...viewpoint} />
    </span>
  );
}

export function TopBar({ viewpoint, commands }: { viewpoint: Viewpoint; commands: readonly Command[] }) {
  const { game } = useReviewed().replay;
  const titleOf = useTitles();
  const over = game.finished_at !== undefined;
  const { joined } = useTogether();
  const room = useSessionField("room");
  const leader = room?.code === game.code ? room.review_leader : undefined;
  const crowded = useCompact() && (joined || leader !== undefined);
  const back = joined
    ? { href: roomHash(game.code), label: togetherWords.toResults }
    : { href: HISTORY_HASH, label: words.history };
  return (
    <header className="review-top">
      {over ? <IconLink art={Back} label={back.label} href={back.href} /> : <BackToGame code={game.code} />}
      <h1 className={crowded ? "visually-hidden" : undefined}>
        <bdi>{game.name ?? titleOf(game.variant)}</bdi>{" "}
        <small>
          {game.name && `${titleOf(game.variant)} · `}
          {game.own_map && (
            <>
              <bdi>{nameOfMap(game.own_map)}</bdi> ·{" "}
            </>
          )}
          {over ? dateOf(game) : words.lookingBack(game.seat !== undefined)}
        </small>
      </h1>
      {joined ? <TogetherStatus /> : leader && <JoinOffer leader={leader} />}
      {over && (crowded ? <ViewpointButton {...viewpoint} /> : <ViewpointChoice {...viewpoint} />)}
      <Tools seat={viewpoint.seat} commands={commands} />
    </header>
  );
}
