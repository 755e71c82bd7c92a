import { useState } from "react";
import { Sliders } from "../art/glyphs";
import { Preferences } from "../feel/PreferenceRows";
import { recall } from "../net/memory";
import { OtherDevice } from "../share/OtherDevice";
import { IconButton } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { words } from "../wording/shell";
import { LanguageSwitch } from "./LanguageSwitch";

/** What belongs to this browser, for the screens that have no menu. */
export function SettingsButton() {
  const [open, setOpen] = useState(false);
  return (
    <>
      <IconButton tone="glass" art={Sliders} label={words.settings} onClick={() => setOpen(true)} />
      {open && (
        <Dialog title={words.settings} onClose={() => setOpen(false)}>
          <LanguageSwitch />
          <Preferences />
          {(recall("name") ?? recall("alone")) && <OtherDevice />}
        </Dialog>
      )}
    </>
  );
}
