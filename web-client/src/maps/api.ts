/** The maps' HTTP requests. `docs/maps.md` describes the routes. Each fails with a sentence that can be shown. */
import { fileNameOfMap } from "../browser/fileNames";
import { asPlayer, register, useOwn } from "../net/api";
import { type Fetched, jsonOf, queryOf, saveAs } from "../net/http";
import type {
  MapFile,
  MapLimits,
  MapReportMessage,
  MapTrialMessage,
  OwnMap,
  OwnMapsMessage,
  SavedMapMessage,
} from "../protocol/generated";

/** A map, or the bytes of a file that may hold one. */
export type MapBody = MapFile | Blob;

export const OWN_MAPS = "api/own-maps";

export function mapPath(id: string): string {
  return `${OWN_MAPS}/${id}`;
}

function bytesOf(map: MapBody): Blob {
  return map instanceof Blob ? map : new Blob([JSON.stringify(map)], { type: "application/json" });
}

function ask<Answer>(path: string, init?: RequestInit): Promise<Answer> {
  return asPlayer(path, init).then(jsonOf<Answer>);
}

/** A readable map that can't be played is answered too, with its problems. */
export function checkMap(map: MapBody, seed = 0, signal?: AbortSignal): Promise<MapReportMessage> {
  return ask(`api/map-checks${queryOf({ seed })}`, { method: "POST", body: bytesOf(map), signal });
}

/** Has bots play one batch of games. The signal stops them on the server too. */
export function tryMap(
  map: MapBody,
  trial: { variant: string; seats: number; batch: number },
  signal?: AbortSignal,
): Promise<MapTrialMessage> {
  return ask(`api/map-trials${queryOf(trial)}`, { method: "POST", body: bytesOf(map), signal });
}

export function fetchLibrary(signal?: AbortSignal): Promise<OwnMapsMessage> {
  return ask(OWN_MAPS, { signal });
}

/** With a table, each map has a `refusal` if it does not suit that. The `limits` are known once the player is stored. */
export function useOwnMaps(table?: {
  variant: string;
  seats: number;
}): Fetched<{ maps: OwnMap[]; limits?: MapLimits }> {
  return useOwn(OWN_MAPS + queryOf({ ...table }), { maps: [] });
}

export function fetchMap(id: string, signal?: AbortSignal): Promise<SavedMapMessage> {
  return ask(mapPath(id), { signal });
}

/** Stores a playable map as the player's own. The same file gives the same id again. */
export async function saveMap(map: MapBody): Promise<SavedMapMessage> {
  await register();
  return ask(OWN_MAPS, { method: "POST", body: bytesOf(map) });
}

/** Fails with an `HttpError` of status 409 if the stored map is no longer at this version. */
export function updateMap({ id, version }: Pick<OwnMap, "id" | "version">, map: MapBody): Promise<SavedMapMessage> {
  return ask(mapPath(id) + queryOf({ version }), { method: "PUT", body: bytesOf(map) });
}

export async function deleteMap(id: string) {
  await asPlayer(mapPath(id), { method: "DELETE" });
}

export { fileNameOfMap };

export async function downloadMap({ id, name }: Pick<OwnMap, "id" | "name">) {
  await saveAs(fileNameOfMap(name), await asPlayer(`${mapPath(id)}/file`));
}
