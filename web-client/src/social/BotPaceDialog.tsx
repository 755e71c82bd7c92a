import { session } from "../net/useSession";
import type { Room, RoomSettings } from "../protocol/types";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { words } from "../wording/social";

const PACES = Object.keys(words.paces) as RoomSettings["bot_pace"][];

/** The one setting that a host is likely to want in the middle of a game. */
export function BotPaceDialog({ room, close }: { room: Room; close(): void }) {
  function choose(pace: RoomSettings["bot_pace"]) {
    session.send({ type: "change_settings", bot_pace: pace });
    close();
  }

  return (
    <Dialog title={words.setting.bot_pace.label} onClose={close}>
      <p className="hint">{words.setting.bot_pace.help}</p>
      <div className="menu-items">
        {PACES.map((pace) => (
          <Button key={pace} aria-pressed={pace === room.settings.bot_pace} onClick={() => choose(pace)}>
            {words.paces[pace]}
          </Button>
        ))}
      </div>
    </Dialog>
  );
}
