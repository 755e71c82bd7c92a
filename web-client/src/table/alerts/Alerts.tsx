import { useEffect, useRef } from "react";
import { useWakeLock } from "../../browser/useWakeLock";
import { isDaily } from "../../protocol/daily";
import { playSound } from "../../sound/playback";
import { useTable } from "../model/context";
import { deferred } from "../model/deferred";
import { effectOf } from "../model/effects";
import { isMyMove } from "../model/queries";
import type { Table } from "../model/types";
import { useTurnAlert } from "./useTurnAlert";

function useEventSounds(table: Table) {
  const heard = useRef(table.seq);
  useEffect(() => {
    const since = Math.max(heard.current, table.joinedAt);
    heard.current = table.seq;
    const events = table.log.filter(({ seq }) => seq > since).flatMap((entry) => entry.events);
    const sounds = new Set(events.map((event) => effectOf(event, table).sound));
    for (const sound of sounds) if (sound) playSound(sound, { urgent: table.view.outcome !== undefined });
  }, [table]);
}

/** Plays the game's sounds, alerts the player to their turn, and keeps the screen awake in a live game. */
export const Alerts = deferred(function Alerts() {
  const table = useTable();
  useEventSounds(table);
  useTurnAlert(isMyMove(table), table.room.name);
  useWakeLock(!table.view.outcome && !isDaily(table.room));
  return null;
});
