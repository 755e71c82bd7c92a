import type { Send } from "../net/http";
import type { AdminPlayer } from "../protocol/generated";
import { timeSince } from "../wording/timeSince";
import { DestructiveButton } from "./DestructiveButton";
import { PersonalLinkButton } from "./PersonalLinkButton";
import { Online, Row } from "./rows";
import { words } from "./wording";

export function PlayerRow({ player, send }: { player: AdminPlayer; send: Send }) {
  const { id, name, rooms, sockets } = player;
  // Names are not unique, so the question repeats what tells two players apart.
  const facts = (
    <p className="hint">
      {words.joined(timeSince(player.created_at))} · {words.seatedIn(rooms)}
      {sockets > 0 && <Online>{words.online}</Online>}
    </p>
  );
  return (
    <Row title={<bdi>{name}</bdi>} facts={facts}>
      <PersonalLinkButton player={player} send={send}>
        {facts}
      </PersonalLinkButton>
      <DestructiveButton
        verb={words.erase}
        label={words.erasePlayer(name)}
        act={() => send(`players/${id}`, { method: "DELETE" })}
      >
        {facts}
        {words.erasing.map((line) => (
          <p key={line}>{line}</p>
        ))}
        <p className="hint">{words.backupsKeep}</p>
      </DestructiveButton>
    </Row>
  );
}
