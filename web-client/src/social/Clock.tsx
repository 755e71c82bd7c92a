import { type CSSProperties, useEffect, useState } from "react";
import { Icon } from "../art/Icon";
import { session, useSession } from "../net/useSession";
import type { Room } from "../protocol/types";
import { playSound } from "../sound/playback";
import { tune } from "../sound/sounds";
import { Button } from "../ui/Button";
import { words } from "../wording/social";
import { Pause } from "./art";
import { countdown, minutesAndSeconds } from "./countdown";
import { isStillIn } from "./roles";

const TICK_MS = 250;
const HURRY_SECONDS = 10;
const HURRY = tune([15, 15, 15], 0.18, 0.09, "sine");

function Timer({ room }: { room: Room }) {
  const { clock, game } = useSession();
  const [now, setNow] = useState(() => performance.now());
  const time = countdown(clock, room.seat, now);
  const paused = room.paused_by !== undefined;
  const hurry = !paused && time?.mine === true && time.seconds <= HURRY_SECONDS;

  useEffect(() => {
    const timer = setInterval(() => setNow(performance.now()), TICK_MS);
    return () => clearInterval(timer);
  }, []);

  useEffect(() => {
    if (hurry) playSound(HURRY, { urgent: true });
  }, [hurry]);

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
  return room?.status === "playing" && room.settings.timer !== "off" && <Timer room={room} />;
}
