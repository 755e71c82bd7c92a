import { SettingRow } from "../lobby/HouseRules";
import { session } from "../net/useSession";
import type { Room, RoomSettings } from "../protocol/types";
import { words } from "../wording/social";
import { isHost } from "./roles";

const SPEEDS = Object.entries(words.speeds).map(([key, label]) => ({ key, label }));

function change(settings: Partial<RoomSettings>) {
  session.send({ type: "change_settings", ...settings });
}

/** The room's settings, which are the same for every game. */
export function TableSettings({ room }: { room: Room }) {
  const { timer, undo, spectators } = room.settings;
  return (
    <fieldset disabled={!isHost(room)} className="house-rules" aria-label={words.settings}>
      <SettingRow
        option={{ key: "timer", label: words.timer, help: words.timerHelp, choices: SPEEDS }}
        value={timer}
        onChange={(timer) => change({ timer })}
      />
      {room.status === "lobby" && (
        <SettingRow
          option={{ key: "undo", label: words.undo, help: words.undoHelp }}
          value={undo}
          onChange={(undo) => change({ undo })}
        />
      )}
      <SettingRow
        option={{ key: "spectators", label: words.spectators, help: words.spectatorsHelp }}
        value={spectators}
        onChange={(spectators) => change({ spectators })}
      />
    </fieldset>
  );
}
