import { SettingFields } from "../lobby/SettingFields";
import { session } from "../net/useSession";
import { optionsInForce, type Setting } from "../protocol/catalog";
import { isDaily } from "../protocol/daily";
import type { Options, Room, Welcome } from "../protocol/types";
import { hasBuildingPhase } from "../variants/houseRules";
import { words as daily } from "../wording/daily";
import { words } from "../wording/social";
import { hasBots, isHost } from "./roles";
import { tableSettings } from "./settings";

/** The settings that make a difference in this room, and can still be changed. */
export function settingsThatMatter(room: Room, welcome: Welcome): Setting[] {
  const game = welcome.games.find(({ id }) => id === room.variant);
  const inLobby = room.status === "lobby";
  const matters: Record<string, boolean> = {
    // It has a field of its own, beside the switch for a move a day.
    turn_hours: false,
    bot_pace: inLobby || hasBots(room),
    auto_pass: game !== undefined && hasBuildingPhase(optionsInForce(game, room.seats.length, room.options)),
    undo: inLobby,
  };
  return tableSettings(welcome)
    .filter(({ key }) => matters[key] ?? true)
    .map((setting) => (setting.key === "timer" && isDaily(room) ? { ...setting, help: daily.pitch } : setting));
}

interface TableSettingsProps {
  room: Room;
  welcome: Welcome;
  /** The key of the one setting to show. */
  only?: string;
  /** Hears of each change that the host makes here. */
  onChange?(change: Options): void;
}

/** The room's settings, which are the same for every game. */
export function TableSettings({ room, welcome, only, onChange }: TableSettingsProps) {
  return (
    <SettingFields
      label={words.settings}
      settings={settingsThatMatter(room, welcome).filter(({ key }) => !only || key === only)}
      values={room.settings}
      editable={isHost(room)}
      onChange={(change) => {
        session.send({ type: "change_settings", ...change });
        onChange?.(change);
      }}
    />
  );
}
