import { roomHash } from "../routes/rooms";
import { words } from "../wording/shell";
import { ShareLink } from "./ShareLink";

export function Invite({ code }: { code: string }) {
  return (
    <ShareLink hash={roomHash(code)} label={words.invitationLink}>
      <h2>{words.invite}</h2>
      <p className="hint">{words.scanToJoin}</p>
      <output className="room-code" aria-label={words.roomCode}>
        {code}
      </output>
    </ShareLink>
  );
}
