import "./daily.css";
import { session, useGameInfo } from "../net/useSession";
import { optionsInForce } from "../protocol/catalog";
import { isDaily } from "../protocol/daily";
import type { Options, Room, RoomSettings } from "../protocol/types";
import { isHost } from "../social/roles";
import { Button } from "../ui/Button";
import { Switch } from "../ui/Switch";
import { hasBuildingPhase, insteadOfBuildingPhase } from "../variants/houseRules";
import { words } from "../wording/daily";
import { words as social } from "../wording/social";
import { hoursInWords, TURN_HOURS } from "./durations";

interface DailyFieldsProps {
  room: Room;
  /** Hears of each change that the host makes here. */
  onChange?(change: Options): void;
  /** Changes house rules. It is left out once they are fixed. */
  chooseOptions?(change: Options): void;
}

function SlowPhaseWarning({ room, chooseOptions }: DailyFieldsProps) {
  const game = useGameInfo(room.variant);
  if (!game || !hasBuildingPhase(optionsInForce(game, room.seats.length, room.options))) return null;
  const instead = insteadOfBuildingPhase(game);
  return (
    <div className="daily-warning" role="note">
      <p>
        {words.slowPhase} {!chooseOptions && words.skipPhase}
      </p>
      {chooseOptions && (
        <Button tone="gold" onClick={() => chooseOptions(instead)}>
          {words.avoidPhase[instead.extra_building]}
        </Button>
      )}
    </div>
  );
}

function TurnTime({ hours, choose }: { hours: number; choose(hours: number): void }) {
  // Another client may have set a time that is not on the list.
  const choices = [...new Set([...TURN_HOURS.offered, hours])].sort((a, b) => a - b);
  return (
    <label className="setting-row" data-setting="turn_hours">
      <span>
        {words.turnTime.label} <small className="hint">{words.turnTime.help}</small>
      </span>
      <select className="field" value={hours} onChange={({ target }) => choose(Number(target.value))}>
        {choices.map((choice) => (
          <option key={choice} value={choice}>
            {hoursInWords(choice)}
          </option>
        ))}
      </select>
    </label>
  );
}

/** The host's switch for "A move a day", with the time for a turn. The others are told what has been chosen. */
export function DailyFields({ room, onChange, chooseOptions }: DailyFieldsProps) {
  const daily = isDaily(room);
  const hours = room.settings.turn_hours;

  function change(settings: Partial<Pick<RoomSettings, "timer" | "turn_hours" | "auto_pass">>) {
    session.send({ type: "change_settings", ...settings });
    onChange?.(settings);
  }

  if (!isHost(room)) {
    return (
      daily && (
        <p>
          <b>{words.summary(hoursInWords(hours))}</b> <span className="hint">{words.turnTime.help}</span>
        </p>
      )
    );
  }
  return (
    <div className="stack daily-fields" data-setting="daily">
      <Switch
        label={social.speeds.daily}
        note={words.pitch}
        on={daily}
        onChange={(on) => change(on ? { timer: "daily", auto_pass: true } : { timer: "off" })}
      />
      {daily && <TurnTime hours={hours} choose={(turn_hours) => change({ turn_hours })} />}
      {daily && <SlowPhaseWarning room={room} chooseOptions={chooseOptions} />}
    </div>
  );
}
