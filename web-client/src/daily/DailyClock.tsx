import "./daily.css";
import { type CSSProperties, useState } from "react";
import { Hourglass } from "../art/cards";
import { Pause } from "../art/glyphs";
import { Icon } from "../art/Icon";
import { useSession } from "../net/useSession";
import type { Room } from "../protocol/types";
import { countdown } from "../social/countdown";
import { useHurrySound, useNow } from "../social/useClock";
import { Button } from "../ui/Button";
import { words } from "../wording/daily";
import { longDeadline, shortDeadline } from "../wording/dates";
import { words as social } from "../wording/social";
import { timeLeftInWords } from "./durations";
import { DeadlinesDialog } from "./onDemand";

const TICK_MS = 10_000;
const HURRY_SECONDS = 5 * 60;

/** The days and hours that are left, and when they end. A tap shows everyone's deadline. */
export function DailyClock({ room }: { room: Room }) {
  const { clock } = useSession();
  const [open, setOpen] = useState(false);
  const time = countdown(clock, room.seat, useNow(TICK_MS));
  const paused = room.paused_by !== undefined;
  const hurry = !paused && time?.mine === true && time.seconds <= HURRY_SECONDS;
  const deadline = time && clock?.running ? Date.now() / 1000 + time.seconds : undefined;
  useHurrySound(hurry);

  return (
    <div className="daily-clock" data-hurry={hurry} style={{ "--share": time?.share ?? 0 } as CSSProperties}>
      <span role="timer" aria-label={social.timeLeft}>
        {time ? <b>{timeLeftInWords(time.seconds)}</b> : !paused && <Icon art={Hourglass} />}
        {paused ? <Icon art={Pause} /> : deadline && <small>{shortDeadline(deadline)}</small>}
      </span>
      <Button
        className="clock-button"
        aria-label={deadline ? words.deadlinesAt(longDeadline(deadline)) : words.deadlines}
        title={deadline ? words.until(longDeadline(deadline)) : words.deadlines}
        onClick={() => setOpen(true)}
      />
      {open && <DeadlinesDialog room={room} close={() => setOpen(false)} />}
    </div>
  );
}
