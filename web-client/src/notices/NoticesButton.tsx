import { useState } from "react";
import { Bell } from "../art/glyphs";
import { Icon } from "../art/Icon";
import { Button, IconButton } from "../ui/Button";
import { onDemand } from "../ui/onDemand";
import { words } from "../wording/notices";

export const NoticesDialog = onDemand(
  async () => (await import("./settings/NoticeSettingsDialog")).NoticeSettingsDialog,
);

/** Opens the settings for notices. A `round` button shows only the bell, and lies on the sea. */
export function NoticesButton({ round }: { round?: boolean }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      {round ? (
        <IconButton tone="glass" art={Bell} label={words.title} onClick={() => setOpen(true)} />
      ) : (
        <Button onClick={() => setOpen(true)}>
          <Icon art={Bell} /> {words.title}
        </Button>
      )}
      {open && <NoticesDialog close={() => setOpen(false)} />}
    </>
  );
}
