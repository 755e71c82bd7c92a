/** Which game is the guided one, and how far the learner has come. It is kept in this browser. */
import { readStoredJson, writeStored } from "../browser/storage";
import { Store, useStore } from "../store";

const STORAGE_KEY = "guide.progress";

export interface Progress {
  room?: string;
  /** The lessons after which the learner tapped Next. */
  read: readonly string[];
  /** The lessons that have set a task, each with the number of the turn in which it did. */
  set: Readonly<Record<string, number | undefined>>;
}

const NO_PROGRESS: Progress = { room: undefined, read: [], set: {} };

function load(): Progress {
  const { room, read, set } = readStoredJson(STORAGE_KEY);
  if (typeof room !== "string" || !Array.isArray(read)) return NO_PROGRESS;
  return { room, read, set: { ...(set as Progress["set"]) } };
}

const store = new Store(load());

function save(change: Partial<Progress>) {
  store.update(change);
  writeStored(STORAGE_KEY, store.state.room && JSON.stringify(store.state));
}

export function beginGuide(room: string) {
  save({ ...NO_PROGRESS, room });
}

export function endGuide() {
  save(NO_PROGRESS);
}

export function markRead(lesson: string) {
  save({ read: [...store.state.read, lesson] });
}

export function markSet(lesson: string, turn: number) {
  save({ set: { [lesson]: turn, ...store.state.set } });
}

export function useProgress(): Progress {
  return useStore(store);
}
