import { useEffect, useState } from "react";
import { useMessage, useSession } from "../../net/useSession";
import type { ChatLine } from "../../protocol/types";
import { Line } from "./ChatLines";
import { lastRead } from "./unread";

const PREVIEW_MS = 5000;

/** Briefly shows another player's newest line, on a screen where the chat is behind a button. */
export function ChatPreview() {
  const [line, setLine] = useState<ChatLine>();
  const { room, chat } = useSession();
  const known = chat?.at(-1)?.number ?? lastRead(room);

  useMessage("chat", ({ lines: [first, second] }) => {
    if (first && !second && !first.mine && first.number > known) setLine(first);
  });
  useEffect(() => {
    if (!line) return;
    const timer = setTimeout(() => setLine(undefined), PREVIEW_MS);
    return () => clearTimeout(timer);
  }, [line]);

  return (
    <div className="chat-preview" aria-live="polite">
      {line && <Line key={line.number} line={line} />}
    </div>
  );
}
