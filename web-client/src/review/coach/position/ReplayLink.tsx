import { Play } from "../../../art/glyphs";
import { Icon } from "../../../art/Icon";
import { gameHash } from "../../../routes/review";
import { useTable } from "../../../table/model/context";
import { words } from "../wording";

export function ReplayLink({ move, seat }: { move: number; seat: number }) {
  const href = gameHash(useTable().room.code, move, seat);
  return (
    <a className="button round" data-tone="glass" href={href} aria-label={words.inReplay} title={words.inReplay}>
      <Icon art={Play} />
    </a>
  );
}
