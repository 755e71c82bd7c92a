import { memo } from "react";
import { Muted, Speaker } from "../art/glyphs";
import { IconButton } from "../ui/Button";
import { Switch } from "../ui/Switch";
import { words as switches } from "../wording/switches";
import { words } from "../wording/table";
import {
  AUTO_DECLINE_SECONDS,
  AUTO_ROLL_SECONDS,
  preferences,
  setPreferences,
  THEMES,
  usePreferences,
} from "./preferences";
import { forgetHints } from "./seenHints";

/** The switches that save taps. */
function PlaySwitches() {
  const { confirmBuilds, autoRoll, autoDecline } = usePreferences();
  return (
    <>
      <Switch
        label={switches.confirmBuilds}
        note={switches.confirmBuildsNote}
        on={confirmBuilds}
        onChange={(on) => setPreferences({ confirmBuilds: on })}
      />
      <Switch
        label={switches.autoRoll}
        note={switches.autoRollNote(AUTO_ROLL_SECONDS)}
        on={autoRoll}
        onChange={(on) => setPreferences({ autoRoll: on })}
      />
      <Switch
        label={switches.autoDecline}
        note={switches.autoDeclineNote(AUTO_DECLINE_SECONDS)}
        on={autoDecline}
        onChange={(on) => setPreferences({ autoDecline: on })}
      />
    </>
  );
}

/** The controls for this browser's preferences. */
export function PreferenceSwitches() {
  const { theme, sound, hints, shortcuts } = usePreferences();

  function switchHints(on: boolean) {
    if (on) forgetHints();
    setPreferences({ hints: on });
  }

  return (
    <div className="switches">
      <label className="setting-row">
        {words.theme}
        <select
          className="field"
          value={theme}
          onChange={({ target }) => setPreferences({ theme: THEMES[target.selectedIndex] })}
        >
          {THEMES.map((name) => (
            <option key={name} value={name}>
              {words.themes[name]}
            </option>
          ))}
        </select>
      </label>
      <Switch label={words.sound} on={sound} onChange={(on) => setPreferences({ sound: on })} />
      <PlaySwitches />
      <Switch label={words.hints} on={hints} onChange={switchHints} />
      <Switch label={words.shortcuts} on={shortcuts} onChange={(on) => setPreferences({ shortcuts: on })} />
    </div>
  );
}

export function toggleSound() {
  setPreferences({ sound: !preferences().sound });
}

export const MuteButton = memo(function MuteButton() {
  const { sound } = usePreferences();
  return (
    <IconButton
      tone="glass"
      art={sound ? Speaker : Muted}
      label={sound ? words.mute : words.unmute}
      onClick={toggleSound}
    />
  );
});
