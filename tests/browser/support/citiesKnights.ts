/** Starts a game of Cities & Knights, and stages positions in it. */
import { createCipheriv } from "node:crypto";
import type { Player, TableSetup } from "./player";
import type { Server } from "./server";
import { type Scene, STAGED, stageFor } from "./stage";

const EVENT_DIE = ["science", "trade", "politics", "barbarians", "barbarians", "barbarians"] as const;
const TRACKS = ["science", "trade", "politics"] as const;
type Track = (typeof TRACKS)[number];

type Holdings = Scene["players"][number] & {
  /** A knight is basic and inactive unless it says otherwise. An active one is ready. */
  knights?: { corner: string; strength?: number; active?: boolean; just_activated?: boolean }[];
  walls?: string[];
  fallen?: string[];
  levels?: Partial<Record<Track, number>>;
  defender_points?: number;
};

export interface RealmScene extends Omit<Scene, "players"> {
  /** By seat. Progress cards are among the `cards`, and commodities in the `hand`. */
  players: Holdings[];
  /** What the event die shows, if the next move is a roll or an Alchemist. `roll` is `[red, yellow]`. */
  event?: (typeof EVENT_DIE)[number];
  /** The steps that their ship has come. They land on the seventh. */
  barbarians?: number;
  /** Whether the first attack is past. The default is that it is. */
  haveLanded?: boolean;
  metropolises?: Partial<Record<Track, { seat: number; corner: string }>>;
  merchant?: { seat: number; hex: string };
}

/** A move's luck is the seed's ChaCha20 stream. The event die takes its third word, or an Alchemist's first. */
function seedFor(event: RealmScene["event"], move: number): Buffer {
  const counterAndNonce = Buffer.alloc(16);
  counterAndNonce.writeUInt32LE(move, 8);
  for (let attempt = 0; ; attempt++) {
    const seed = Buffer.alloc(32);
    seed.writeUInt32LE(attempt);
    const stream = createCipheriv("chacha20", seed, counterAndNonce).update(Buffer.alloc(12));
    if ([0, 8].every((byte) => EVENT_DIE[stream.readUInt32LE(byte) % EVENT_DIE.length] === event)) return seed;
  }
}

function plainScene(scene: RealmScene, seats: number): Scene {
  const { event, barbarians = 0, haveLanded = true, metropolises = {}, merchant } = scene;
  const split = Array.from({ length: seats }, (_, seat) => {
    const { knights = [], walls, fallen, levels = {}, defender_points, ...player } = scene.players[seat] ?? {};
    const holdings = {
      knights: knights.map((knight) => ({ strength: 1, ...knight })),
      walls,
      fallen,
      levels: TRACKS.map((track) => levels[track] ?? 0),
      defender_points,
    };
    return { player, holdings };
  });
  const realm = {
    holdings: split.map(({ holdings }) => holdings),
    metropolises: TRACKS.map((track) => metropolises[track] ?? null),
    merchant,
    barbarians,
    have_landed: haveLanded,
    ...scene.parts?.realm,
  };
  return {
    ...scene,
    players: split.map(({ player }) => player),
    parts: { ...scene.parts, realm },
    seed: event && ((move) => seedFor(event, move)),
  };
}

/**
 * Seats the people in their order, fills any other seats with bots, and returns a function that stages a position. Without
 * a `map` the board is the beginners'.
 */
export async function startRealm(server: Server, [host, ...friends]: [Player, ...Player[]], setup: TableSetup = {}) {
  const { seats = Math.max(2, friends.length + 1) } = setup;
  const options = { ...(setup.options?.map ? { dice: "deck" } : STAGED), ...setup.options };
  await host.startWith(friends, { game: "Cities & Knights", ...setup, seats, options });
  const stage = stageFor(server, host, ...friends);
  return (scene: RealmScene) => stage(plainScene(scene, seats));
}
