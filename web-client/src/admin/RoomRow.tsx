import type { Send } from "../net/http";
import type { AdminRoom } from "../protocol/generated";
import { Names } from "../social/Names";
import { translate } from "../wording/server";
import { timeSince } from "../wording/timeSince";
import { DestructiveButton } from "./DestructiveButton";
import { Online, Row } from "./rows";
import { words } from "./wording";

export function RoomRow({ room, send }: { room: AdminRoom; send: Send }) {
  const { code, status, uploaded, sockets } = room;
  const names = <Names of={room.seats.filter(({ name }) => name)} />;
  const which = (
    <p className="admin-subject">
      <b>{translate({ message: room.title, key: room.title_key })}</b> · {names}
    </p>
  );
  const title = (
    <>
      <span className="admin-code">{code}</span>{" "}
      <span className="tag" data-status={status}>
        {uploaded ? words.uploaded : words.statuses[status]}
      </span>
    </>
  );
  const facts = (
    <>
      {which}
      <p className="hint">
        {words.changed(timeSince(room.changed_at))}
        {sockets > 0 && <Online>{words.connected(sockets)}</Online>}
      </p>
    </>
  );
  return (
    <Row title={title} facts={facts}>
      {status !== "finished" && (
        <DestructiveButton
          verb={words.close}
          label={words.closeRoom(code)}
          act={() => send(`rooms/${code}/close`, { method: "POST" })}
        >
          {which}
          <p>{words.closing[status]}</p>
        </DestructiveButton>
      )}
      <DestructiveButton
        verb={words.delete}
        label={words.deleteRoom(code)}
        act={() => send(`rooms/${code}`, { method: "DELETE" })}
      >
        {which}
        <p>{words.deleting}</p>
        <p className="hint">{words.backupsKeep}</p>
      </DestructiveButton>
    </Row>
  );
}
