/** A daily game is lost on a player who hears nothing of their turn, so each browser is asked once. */
import { type ReactNode, useState } from "react";
import { Bell, Cross } from "../art/glyphs";
import { Icon } from "../art/Icon";
import { readStored, writeStored } from "../browser/storage";
import { isDaily } from "../protocol/daily";
import type { Room } from "../protocol/types";
import { Button, IconButton } from "../ui/Button";
import { words } from "../wording/notices";
import { useNoticeSettings } from "./api";
import { NoticesDialog } from "./NoticesButton";

const ANSWERED = "notices.nudged";

interface NudgeProps {
  room: Room;
  /** While this is false, the question is held back. A dialog that it has opened stays. */
  isTimely?: boolean;
  /** Lays the question out round its buttons. */
  children(buttons: ReactNode): ReactNode;
}

function Nudge({ room, isTimely = true, children }: NudgeProps) {
  const [answer, setAnswer] = useState<"open" | "closed">();
  const matters = isDaily(room) && room.seat !== null && room.status !== "finished";
  const asks = isTimely && matters && !readStored(ANSWERED);
  const { data: settings } = useNoticeSettings(asks);

  function reply(to: typeof answer) {
    writeStored(ANSWERED, "yes");
    setAnswer(to);
  }

  if (answer === "open") return <NoticesDialog close={() => setAnswer("closed")} />;
  if (!asks || !settings || settings.hosts.length === 0 || settings.push || settings.ntfy) return null;
  return children(
    <>
      <Button tone="gold" onClick={() => reply("open")}>
        {words.notifyMe}
      </Button>
      <IconButton art={Cross} label={words.noThanks} onClick={() => reply("closed")} />
    </>,
  );
}

export function LobbyNudge({ room }: { room: Room }) {
  return (
    <Nudge room={room}>
      {(buttons) => (
        <section className="paper lobby-card" aria-label={words.title}>
          <div className="row">
            <p className="grow">
              <Icon art={Bell} /> {words.lobbyNudge}
            </p>
            {buttons}
          </div>
        </section>
      )}
    </Nudge>
  );
}

export function TableNudge(props: Omit<NudgeProps, "children">) {
  return (
    <Nudge {...props}>
      {(buttons) => (
        <div className="table-notice paper">
          <p>{words.tableNudge}</p>
          {buttons}
        </div>
      )}
    </Nudge>
  );
}
