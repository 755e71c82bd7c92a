import { useEffect, useState } from "react";
import { session } from "../net/useSession";
import type { GameInfo, Room } from "../protocol/types";
import { changed, type Setup } from "./setup";

/** An edit is shown for this long, and then the set-up from the server replaces it. */
const DRAFT_MS = 2000;

/** Returns the room's set-up. Quick edits build on each other, without waiting for the server's answers. */
export function useSetup(room: Room, games: readonly GameInfo[]) {
  const [draft, setDraft] = useState<Setup>();
  const setup = draft ?? { variant: room.variant, seats: room.seats.length, options: room.options };

  useEffect(() => {
    if (!draft) return;
    const timer = setTimeout(() => setDraft(undefined), DRAFT_MS);
    return () => clearTimeout(timer);
  }, [draft]);

  function change(part: Partial<Setup>) {
    const next = changed(setup, part, games);
    setDraft(next);
    session.send({ type: "configure", ...next });
  }

  return { setup, change };
}
