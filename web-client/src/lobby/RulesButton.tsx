import { Suspense, useEffect, useState } from "react";
import { Library } from "../art/cards";
import { Icon } from "../art/Icon";
import { session, useMessage, useSession } from "../net/useSession";
import { optionsInForce } from "../protocol/catalog";
import type { RoomMap, View } from "../protocol/generated";
import type { GameInfo, Options, Room } from "../protocol/types";
import { RulesPage } from "../table/menu/RulesPage";
import type { Table } from "../table/model/types";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { words } from "../wording/shell";
import { PreviewTable } from "./PreviewTable";

const loading = <p className="pending hint">{words.loading}</p>;

/** The rules take their prices and numbers from a view of the game as it would start. */
function Rules({ game, room, view }: { game: GameInfo; room: Table["room"]; view: View | undefined }) {
  if (!view) return loading;
  return (
    <Suspense fallback={loading}>
      {game.min_seats < game.max_seats && <p className="hint">{words.rulesForTableOf(view.players.length)}</p>}
      <PreviewTable room={room} view={view}>
        <RulesPage game={game} />
      </PreviewTable>
    </Suspense>
  );
}

interface RulesButtonProps {
  game: GameInfo;
  room?: Room;
  options?: Options;
  map?: Required<RoomMap>;
}

function RulesWithoutRoom({ game, options = {}, map }: RulesButtonProps) {
  const online = useSession().connection === "online";
  const [view, setView] = useState<View>();
  const [request] = useState({
    variant: game.id,
    options: optionsInForce(game, game.usual_seats, options),
    own_map: map && { id: map.id },
  });
  useMessage("preview", (preview) => preview.variant === game.id && setView(preview.view));
  useEffect(() => {
    if (online) session.send({ type: "read_preview", ...request });
  }, [online, request]);
  return <Rules game={game} room={{ ...request, own_map: map, code: "", seats: [] }} view={view} />;
}

/** Opens the rules of a lobby's game or, with no `room`, of a game at its usual table with these `options` and `map`. */
export function RulesButton({ game, room, options, map }: RulesButtonProps) {
  const [open, setOpen] = useState(false);
  const title = words.rulesOf(game.title);
  return (
    <>
      <Button className="button rules-button" aria-label={title} onClick={() => setOpen(true)}>
        <Icon art={Library} /> {words.rules}
      </Button>
      {open && (
        <Dialog prose className="rules-dialog" title={title} onClose={() => setOpen(false)}>
          {room ? (
            <Rules game={game} room={room} view={room.preview} />
          ) : (
            <RulesWithoutRoom {...{ game, options, map }} />
          )}
        </Dialog>
      )}
    </>
  );
}
