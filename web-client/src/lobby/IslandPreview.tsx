import { Suspense, use } from "react";
import { Again } from "../art/glyphs";
import { Icon } from "../art/Icon";
import { session } from "../net/useSession";
import type { View } from "../protocol/generated";
import type { Room } from "../protocol/types";
import { isHost } from "../social/roles";
import { islandBox, Scenery } from "../table/board/Scenery";
import { TableContext } from "../table/model/context";
import type { Table } from "../table/model/types";
import { Button } from "../ui/Button";
import { loadVariant } from "../variants/registry";
import { words } from "../wording/shell";

function Picture({ room, view }: { room: Room; view: View }) {
  const variant = use(loadVariant(room.variant));
  const table: Table = { room, variant, view, seat: null, seq: 0, joinedAt: 0, legal: [], log: [] };
  const { x, y, width, height } = islandBox(view, variant);
  return (
    <TableContext value={table}>
      <svg
        className="sea inked"
        style={variant.theme}
        viewBox={`${x} ${y} ${width} ${height}`}
        role="img"
        aria-label={words.islandPreview}
      >
        <Scenery />
      </svg>
    </TableContext>
  );
}

export function IslandPreview({ room }: { room: Room }) {
  const moves = room.inherited_moves;
  return (
    <section className="paper lobby-card">
      <div className="row lobby-heading">
        <h2 className="grow">{moves === undefined ? words.island : words.playingOnFrom(moves)}</h2>
        {isHost(room) && moves === undefined && (
          <Button onClick={() => session.send({ type: "redeal" })}>
            <Icon art={Again} /> {words.redeal}
          </Button>
        )}
      </div>
      <div className="island-preview">
        <Suspense>{room.preview && <Picture room={room} view={room.preview} />}</Suspense>
      </div>
    </section>
  );
}
