/** A host may leave the lobby to draw a map, and come back with it. This is stored, so that it outlasts a reload. */
import { readStoredJson, writeStored } from "../../browser/storage";
import { goTo } from "../../routes/rooms";

const KEY = "maps.lobby";
/** After this long the lobby is taken to be forgotten. */
const WAIT_MS = 3 * 60 * 60 * 1000;

export function leaveToDraw(code: string) {
  writeStored(KEY, JSON.stringify({ code, since: Date.now() }));
}

/** The code of the lobby that the player has left to draw a map. */
export function waitingLobby(): string | undefined {
  const { code, since } = readStoredJson(KEY);
  return typeof code === "string" && Date.now() - Number(since) < WAIT_MS ? code : undefined;
}

/** Goes back to the waiting lobby, which takes this saved map if it suits. */
export function returnToLobby(map?: { id: string }) {
  writeStored(KEY, JSON.stringify({ ...readStoredJson(KEY), map: map?.id }));
  goTo(waitingLobby());
}

/** Has a new lobby take a map that was not drawn for it. */
export function bringMap(code: string, map: string) {
  writeStored(KEY, JSON.stringify({ code, map }));
}

/** Forgets that the host left this lobby to draw, and returns the map that they came back with. */
export function takeBroughtMap(code: string): { id: string; isDrawn: boolean } | undefined {
  const stored = readStoredJson(KEY);
  writeStored(KEY, undefined);
  if (stored.code !== code || typeof stored.map !== "string") return undefined;
  return { id: stored.map, isDrawn: stored.since !== undefined };
}
