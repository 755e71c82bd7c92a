import { useEffect } from "react";
import { Bot } from "../art/glyphs";
import { Icon } from "../art/Icon";
import { session } from "../net/useSession";
import type { Room } from "../protocol/types";
import { isHost } from "../social/roles";
import { Button } from "../ui/Button";
import { words } from "../wording/shell";

function waitingText({ seat, removed }: Room): string {
  if (seat !== null) return words.waitingForHost;
  return removed ? words.removed : words.watchingLobby;
}

interface StartBarProps {
  room: Room;
  level: string;
  /** The host sees a table that the server does not have yet, so neither button may act on the old one. */
  waits: boolean;
}

/** On a phone it stays at the foot of the screen. */
export function StartBar({ room, level, waits }: StartBarProps) {
  // The style sheet could ask `:root:has(.start-bar)`, but the browser would then search the page after every move.
  useEffect(() => {
    document.documentElement.toggleAttribute("data-start-bar", true);
    return () => document.documentElement.removeAttribute("data-start-bar");
  }, []);

  if (!isHost(room)) return <p className="paper start-bar lobby-wait">{waitingText(room)}</p>;
  const free = room.seats.filter(({ kind }) => kind === "empty");

  function fill() {
    for (const _ of free) session.send({ type: "add_bot", level });
  }

  return (
    <div className="paper start-bar">
      {free.length > 0 && (
        <Button tone="green" disabled={waits} onClick={fill}>
          <Icon art={Bot} /> {words.fillWithBots}
        </Button>
      )}
      <Button
        tone="gold"
        className="button big"
        disabled={waits}
        greyed={free.length > 0}
        onClick={() => session.send({ type: "start" })}
      >
        {words.start}
      </Button>
    </div>
  );
}
