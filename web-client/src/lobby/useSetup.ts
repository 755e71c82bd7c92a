import { useEffect, useState } from "react";
import { session } from "../net/useSession";
import type { GameInfo, Room } from "../protocol/types";
import { changed, type Setup } from "./setup";

/** How long an edit is shown before the server's word replaces it. */
const DRAFT_MS = 2000;

/** The room's set-up. Quick edits build on each other, and not on an answer that is still on its way. */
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
