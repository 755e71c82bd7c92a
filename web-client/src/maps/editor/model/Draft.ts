import { readStored, readStoredJson, writeStored } from "../../../browser/storage";
import type { MapFile } from "../../../protocol/generated";
import { Store } from "../../../store";
import { same } from "./map";

const MOST_STEPS = 200;

/** The stored map that a draft changes. Its `file` is unknown if the server now has another version, or none. */
export interface Origin {
  id: string;
  version: number;
  file?: MapFile;
}

interface DraftState {
  map: MapFile;
  past: readonly MapFile[];
  future: readonly MapFile[];
  origin?: Origin;
  /** The browser refuses storage, so the changes would go with the page. */
  isAtRisk: boolean;
}

/** There is one draft for each stored map, and one for a new map. */
const keyOf = (id = "new") => `maps.draft.${id}` as const;

function isMapFile(value: unknown): value is MapFile {
  const { hexes, pools, harbors, harbor_pool, start, regions, fog } = (value ?? {}) as Partial<MapFile>;
  return [hexes, pools, harbors, harbor_pool, start, regions, fog?.terrains, fog?.numbers].every(Array.isArray);
}

export function storedDraft(id?: string): { map: MapFile; version: number } | undefined {
  const { map, version } = readStoredJson(keyOf(id));
  return isMapFile(map) ? { map, version: Number(version ?? 0) } : undefined;
}

/** A map that is being drawn, with its history. Every change is stored at once, until the server has it. */
export class Draft extends Store<DraftState> {
  /** What storage held when this tab last wrote or read it. */
  private seen: string | undefined;
  /** What the last step changed, if more of the same is to join it. */
  private topic: string | undefined;

  constructor(map: MapFile, origin?: Origin) {
    super({ map, origin, past: [], future: [], isAtRisk: false });
    this.persist();
  }

  get isSaved(): boolean {
    return same(this.state.map, this.state.origin?.file);
  }

  /** Changes in a row with one `topic`, such as the letters of a name, are undone together. */
  change(map: MapFile, topic?: string) {
    if (same(map, this.state.map)) return;
    const joins = topic !== undefined && topic === this.topic;
    this.step({ map, past: joins ? this.state.past : this.pastWithPresent(), future: [] });
    this.topic = topic;
  }

  undo() {
    const { map, past, future } = this.state;
    const last = past.at(-1);
    if (last) this.step({ map: last, past: past.slice(0, -1), future: [map, ...future] });
  }

  redo() {
    const [next, ...future] = this.state.future;
    if (next) this.step({ map: next, past: this.pastWithPresent(), future });
  }

  /** Notes what the server now has. Whatever was drawn while that was on its way stays a draft. */
  savedAs(origin: Origin) {
    const formerId = this.state.origin?.id;
    this.update({ origin });
    if (formerId === origin.id) return this.persist();
    writeStored(keyOf(formerId), undefined);
    this.seen = undefined;
    // The server answers a copy of one of the player's maps with that map, which may have a draft of its own.
    if (!this.followOtherTab()) this.persist();
  }

  /** Takes over what another tab has drawn, as a step that can be undone. Returns whether there was anything. */
  followOtherTab(): boolean {
    const { origin, map } = this.state;
    const text = readStored(keyOf(origin?.id));
    if (text === this.seen) return false;
    this.seen = text;
    const theirs = storedDraft(origin?.id);
    if (!theirs || same(theirs.map, map)) return false;
    this.topic = undefined;
    this.update({
      map: theirs.map,
      past: this.pastWithPresent(),
      future: [],
      origin: origin && origin.version !== theirs.version ? { id: origin.id, version: theirs.version } : origin,
    });
    return true;
  }

  private pastWithPresent(): MapFile[] {
    return [...this.state.past, this.state.map].slice(-MOST_STEPS);
  }

  private step(change: Partial<DraftState>) {
    this.topic = undefined;
    this.update(change);
    this.persist();
  }

  private persist() {
    const { map, origin } = this.state;
    const key = keyOf(origin?.id);
    const text = this.isSaved ? undefined : JSON.stringify({ map, version: origin?.version });
    const lasts = writeStored(key, text);
    this.seen = readStored(key);
    this.update({ isAtRisk: !lasts && text !== undefined });
  }
}
