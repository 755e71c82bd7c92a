import "./lobby.css";
import type { Room } from "../protocol/types";
import { roomHash } from "../routes/rooms";
import { TableNotices } from "../social";
import { CenteredScreen } from "../ui/CenteredScreen";
import { words } from "../wording/shell";
import { Seats } from "./Seats";

/** For someone who may not watch, but may ask the host for a seat. */
export function LatecomerScreen({ room }: { room: Room }) {
  return (
    <CenteredScreen>
      <div className="paper centered-card">
        <p>{words.noWatching}</p>
        <Seats room={room} />
        <TableNotices />
        <a className="button" href={roomHash(undefined)}>
          {words.home}
        </a>
      </div>
    </CenteredScreen>
  );
}
