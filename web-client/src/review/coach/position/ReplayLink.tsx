import { Play } from "../../../art/glyphs";
import { gameHash } from "../../../routes/review";
import { useTable } from "../../../table/model/context";
import { IconLink } from "../../../ui/Button";
import { words } from "../wording";

export function ReplayLink({ move, seat }: { move: number; seat: number }) {
  const href = gameHash(useTable().room.code, move, seat);
  return <IconLink art={Play} label={words.inReplay} href={href} />;
}
