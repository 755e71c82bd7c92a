import { Back } from "../../art/glyphs";
import { Icon } from "../../art/Icon";
import { useSession, useTitles } from "../../net/useSession";
import { nameOfMap } from "../../protocol/catalog";
import { HISTORY_HASH } from "../../routes/review";
import { roomHash } from "../../routes/rooms";
import { useTurnAlert } from "../../table/alerts/useTurnAlert";
import { words } from "../../wording/review";
import { dateOf } from "../pastTable";
import type { Command } from "./commands";
import { useReviewed } from "./reviewed";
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

export function TopBar({ viewpoint, commands }: { viewpoint: Viewpoint; commands: readonly Command[] }) {
  const { game } = useReviewed().replay;
  const titleOf = useTitles();
  const over = game.finished_at !== undefined;
  return (
    <header className="review-top">
      {over ? (
        <a
          className="button round"
          data-tone="glass"
          href={HISTORY_HASH}
          aria-label={words.history}
          title={words.history}
        >
          <Icon art={Back} />
        </a>
      ) : (
        <BackToGame code={game.code} />
      )}
      <h1>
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
      {over && <ViewpointChoice {...viewpoint} />}
      <Tools seat={viewpoint.seat} commands={commands} />
    </header>
  );
}
