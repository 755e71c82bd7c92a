import { Pencil } from "../../art/glyphs";
import { Icon } from "../../art/Icon";
import { mapOption } from "../../protocol/catalog";
import type { Room } from "../../protocol/types";
import { newMapHash } from "../../routes/maps";
import { mayConfigure } from "../../social/roles";
import { words } from "../../wording/shell";
import type { SetupEditor } from "../model/useSetup";
import { leaveToDraw } from "./drawing";
import { ChosenMap, MapPicker } from "./MapPicker";

/** The lobby's map: a choice for the host, and one picture for everyone else. */
export function MapCard({ room, editor: { game, setup, chooseMap } }: { room: Room; editor: SetupEditor }) {
  // A game that is played on keeps its board, which may come from no map of this server.
  const isPlayedOn = room.inherited_moves !== undefined;
  const chooses = mayConfigure(room) && !isPlayedOn;
  if (!chooses && !room.own_map && (isPlayedOn || !mapOption(game))) return null;
  const copy = room.own_map &&
    room.preview && {
      ...room.own_map,
      id: room.own_map.id ?? "",
      board: room.preview.board,
      points: room.preview.points_to_win,
    };
  const table = { game, ...setup, copy };
  return (
    <section className="paper lobby-card">
      <div className="row">
        <h2 className="grow">{words.map}</h2>
        {chooses && (
          <a className="button" href={newMapHash()} onClick={() => leaveToDraw(room.code)}>
            <Icon art={Pencil} /> {words.drawMap}
          </a>
        )}
      </div>
      {chooses ? <MapPicker table={table} onChange={chooseMap} /> : <ChosenMap table={table} />}
    </section>
  );
}
