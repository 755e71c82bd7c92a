import { Suspense } from "react";
import { Again } from "../art/glyphs";
import { Icon } from "../art/Icon";
import { session } from "../net/useSession";
import type { Room } from "../protocol/types";
import { isHost } from "../social/roles";
import { islandBox, Scenery } from "../table/board/Scenery";
import { useTable } from "../table/model/context";
import { Button } from "../ui/Button";
import { words } from "../wording/shell";
import { Fold } from "./Fold";
import { PreviewTable } from "./PreviewTable";

export function IslandPicture({ label = words.islandPreview }) {
  const { view, variant } = useTable();
  const { x, y, width, height } = islandBox(view, variant);
  return (
    <svg
      className="sea inked"
      style={variant.theme}
      viewBox={`${x} ${y} ${width} ${height}`}
      role="img"
      aria-label={label}
    >
      <Scenery />
    </svg>
  );
}

export function IslandPreview({ room }: { room: Room }) {
  const moves = room.inherited_moves;
  return (
    <Fold title={moves === undefined ? words.island : words.playingOnFrom(moves)}>
      <div className="island-preview">
        <Suspense>
          {room.preview && (
            <PreviewTable room={room} view={room.preview}>
              <IslandPicture />
            </PreviewTable>
          )}
        </Suspense>
      </div>
      {isHost(room) && moves === undefined && (
        <Button onClick={() => session.send({ type: "redeal" })}>
          <Icon art={Again} /> {words.redeal}
        </Button>
      )}
    </Fold>
  );
}
