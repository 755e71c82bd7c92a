import { Pause } from "../art/glyphs";
import { Icon } from "../art/Icon";
import { session, useSession } from "../net/useSession";
import type { Room } from "../protocol/types";
import { countdown } from "../social/countdown";
import { isStillIn } from "../social/roles";
import { Who } from "../table/text/phrases";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { words } from "../wording/daily";
import { longDeadline } from "../wording/dates";
import { words as social } from "../wording/social";
import { DailyFields } from "./DailyFields";
import { timeLeftInWords } from "./durations";

/** Lists whom the game waits for and until when, with the timer's settings and the pause. */
export function Deadlines({ room, close }: { room: Room; close(): void }) {
  const { clock, game } = useSession();
  const awaited = clock?.left ?? [];

  function pause() {
    session.send({ type: "pause", paused: true });
    close();
  }

  return (
    <Dialog title={words.deadlines} onClose={close}>
      {awaited.length === 0 && <p>{words.noDeadline}</p>}
      {awaited.map(({ seat }) => {
        const seconds = countdown(clock, seat, performance.now())?.seconds ?? 0;
        return (
          <p key={seat} className="deadline">
            <Who seat={seat} /> <b>{timeLeftInWords(seconds)}</b>{" "}
            {clock?.running && <span>{words.until(longDeadline(Date.now() / 1000 + seconds))}</span>}
          </p>
        );
      })}
      <DailyFields room={room} />
      {isStillIn(room, game) && room.paused_by === undefined && (
        <Button onClick={pause}>
          <Icon art={Pause} /> {social.pause}
        </Button>
      )}
    </Dialog>
  );
}
