import { Bot, Shuffle } from "../art/glyphs";
import { Icon } from "../art/Icon";
import { SeatIsKept } from "../daily/SeatIsKept";
import { session } from "../net/useSession";
import { isDaily } from "../protocol/daily";
import type { Room } from "../protocol/types";
import { TableNotices } from "../social";
import { isHost, mayConfigure } from "../social/roles";
import { Button, IconButton } from "../ui/Button";
import { Stepper } from "../ui/Stepper";
import { Switch } from "../ui/Switch";
import { levelName, words } from "../wording/shell";
import type { SetupEditor } from "./model/useSetup";
import { Profile } from "./Profile";
import { Seats, Watchers } from "./Seats";

function AddBot({ editor: { level, chooseLevel }, levels }: { editor: SetupEditor; levels: readonly string[] }) {
  return (
    <>
      <select
        className="field"
        aria-label={words.botLevel}
        value={level}
        onChange={(event) => chooseLevel(event.target.value)}
      >
        {levels.map((name) => (
          <option key={name} value={name}>
            {levelName(name)}
          </option>
        ))}
      </select>
      <Button repeats onClick={() => session.send({ type: "add_bot", level })}>
        <Icon art={Bot} /> {words.addBot}
      </Button>
    </>
  );
}

function OrderOfPlay({ room }: { room: Room }) {
  const drawn = room.settings.draw_order;
  if (!isHost(room)) return <p className="hint">{drawn ? words.orderIsDrawn : words.orderIsSet}</p>;
  return (
    <Switch
      label={words.drawOrder}
      note={drawn ? words.orSetOrder : words.orderIsSet}
      on={drawn}
      onChange={(on) => session.send({ type: "change_settings", draw_order: on })}
    />
  );
}

export function SeatsCard({ room, editor, levels }: { room: Room; editor: SetupEditor; levels: readonly string[] }) {
  const taken = room.seats.filter(({ kind }) => kind !== "empty").length;
  return (
    <section className="paper lobby-card">
      <div className="row lobby-heading" data-setting="seats">
        <h2 className="grow">{words.seats}</h2>
        {isHost(room) && !room.settings.draw_order && (
          <IconButton art={Shuffle} label={words.shuffle} onClick={() => session.send({ type: "shuffle_seats" })} />
        )}
        {mayConfigure(room) && (
          <Stepper
            label={words.seats}
            value={editor.setup.seats}
            min={Math.max(editor.game.min_seats, taken)}
            max={editor.game.max_seats}
            onChange={editor.chooseSeats}
          />
        )}
      </div>
      <Seats room={room} addBot={isHost(room) && <AddBot editor={editor} levels={levels} />} />
      <Watchers room={room} />
      <TableNotices />
      {room.inherited_moves === undefined && <OrderOfPlay room={room} />}
      {room.seat === null ? <Profile room={room} /> : isDaily(room) && <SeatIsKept />}
    </section>
  );
}
