import type { CSSProperties } from "react";
import { Pause } from "../art/glyphs";
import { Icon } from "../art/Icon";
import { DailyClock } from "../daily/DailyClock";
import { session, useSession } from "../net/useSession";
import { isDaily } from "../protocol/daily";
import type { Room } from "../protocol/types";
import { Button } from "../ui/Button";
import { words } from "../wording/social";
import { countdown, minutesAndSeconds } from "./countdown";
import { isStillIn } from "./roles";
import { useHurrySound, useNow } from "./useClock";

const TICK_MS = 250;
const HURRY_SECONDS = 10;

function Timer({ room }: { room: Room }) {
  const { clock, game } = useSession();
  const time = countdown(clock, room.seat, useNow(TICK_MS));
  const paused = room.paused_by !== undefined;
  const hurry = !paused && time?.mine === true && time.seconds <= HURRY_SECONDS;
  useHurrySound(hurry);

  return (
    <div
      className="clock"
      data-hurry={hurry}
      data-paused={paused}
      style={{ "--share": time?.share ?? 0 } as CSSProperties}
    >
      <span role="timer" aria-label={words.timeLeft}>
        {time ? minutesAndSeconds(time.seconds) : <Icon art={Pause} />}
      </span>
      {isStillIn(room, game) && !paused && (
        <Button
          className="clock-button"
          aria-label={words.pause}
          title={words.pause}
          onClick={() => session.send({ type: "pause", paused: true })}
        />
      )}
    </div>
  );
}

/** The turn timer, which is also the button that pauses it. The notice of a pause has the button that resumes. */
export function Clock() {
  const { room } = useSession();
  if (room?.status !== "playing" || room.settings.timer === "off") return null;
  return isDaily(room) ? <DailyClock room={room} /> : <Timer room={room} />;
}
