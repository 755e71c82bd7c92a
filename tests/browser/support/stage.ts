/** Puts a running game into any position, by rewriting what the server has stored. */
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { entriesOf, plus } from "../../../web-client/src/protocol/counts";
import type { Step, View } from "../../../web-client/src/protocol/generated";
import type { Counts, Hex, Offer } from "../../../web-client/src/protocol/types";
import type { Player } from "./player";
import type { Server } from "./server";

/** The house rules that make a staged game the same every time. */
export const STAGED = { dice: "deck", layout: "beginner" };

/** Server flags under which a bot's turn lasts for as long as a test looks at it. */
export const SLOW_BOTS = { "bot-delay": 60_000 };

interface Holdings {
  roads?: string[];
  settlements?: string[];
  cities?: string[];
  hand?: Counts;
  cards?: Counts;
  played?: Counts;
  out?: boolean;
}

/** A position to stage. Whatever is left out is as it was before the first piece was placed. */
export interface Scene {
  /** By seat. */
  players: Holdings[];
  /** Whose turn it is, and whether they have rolled. The default is seat 0, before the roll. */
  seat?: number;
  rolled?: boolean;
  round?: number;
  /** A stack of steps to use in place of that turn. The last step runs next. */
  steps?: Step[];
  /** The next roll's dice, or their total, of which only 2 and 12 are doubles. It needs the house rule `dice: "deck"`. */
  roll?: number | readonly [number, number];
  /** The cards that are left to draw. The default is all that nobody has. */
  deck?: Counts;
  /** Picks the game's seed, given the number of the next move. The default is all zeros. */
  seed?(move: number): Buffer;
  tiles?: Record<string, Partial<Hex>>;
  robber?: string;
  offers?: Offer[];
  /** Fields of the variant's own state. */
  extra?: object;
  /** Fields of each expansion's part of the state, by its type. */
  parts?: Record<string, object>;
  /** Other fields of the board. */
  board?: Partial<View["board"]>;
}

interface Snapshot {
  state: {
    board: View["board"];
    players: object[];
    bank: Counts;
    deck: Counts;
    extra?: object;
    parts?: { type: string }[];
  };
}

function without(stock: Counts, taken: readonly (Counts | undefined)[]): Counts {
  return taken.flatMap((cards) => entriesOf(cards ?? {})).reduce((left, [name, n]) => plus(left, name, -n), stock);
}

/** The deck of 36 rolls has a bit for each pair that has been dealt. */
function allDealtBut(roll: NonNullable<Scene["roll"]>): number {
  const [first, second] = typeof roll === "number" ? [Math.max(1, roll - 6), Math.min(6, roll - 1)] : roll;
  return 2 ** 36 - 1 - 2 ** ((first - 1) * 6 + second - 1);
}

function stateOf(scene: Scene, { state }: Snapshot) {
  const { seat = 0, round = 3, tiles = {}, robber = state.board.robber } = scene;
  const players = state.players.map((_, index) => scene.players[index] ?? {});
  const moments = scene.rolled ? ["after_roll"] : ["after_roll", "before_roll"];
  const hands = players.map(({ hand }) => hand);
  const drawn = players.flatMap(({ cards, played }) => [cards, played]);
  return {
    ...state,
    board: {
      ...state.board,
      ...scene.board,
      robber,
      hexes: state.board.hexes.map((hex) => ({ ...hex, ...tiles[hex.at] })),
    },
    players: players.map(({ out: _, ...held }) => ({ ...held, road_length: held.roads?.length ?? 0 })),
    playing: players.flatMap(({ out }, index) => (out ? [] : [index])),
    bank: without(state.bank, hands),
    deck: scene.deck ?? without(state.deck, drawn),
    turn: { seat, active: seat, round, number: (round - 1) * players.length + seat + 1 },
    offers: scene.offers ?? [],
    offers_made: scene.offers?.length ?? 0,
    dice_dealt: scene.roll ? allDealtBut(scene.roll) : 0,
    steps: scene.steps ?? [{ type: "close_turn" }, ...moments.map((moment) => ({ type: "act", seat, moment }))],
    extra: state.extra && { ...state.extra, ...scene.extra },
    parts: state.parts?.map((part) => ({ ...part, ...scene.parts?.[part.type] })),
  };
}

/** Kills the server, starts it again, and reloads. */
export async function crash(server: Server, people: readonly Player[], meanwhile = () => {}) {
  await server.kill();
  meanwhile();
  await server.start();
  for (const person of people) {
    person.wire.view = undefined;
    await person.page.reload();
    await person.atTable();
  }
}

/**
 * Returns a function that stages scenes in the newest game, which must have just begun. Each scene restarts the server.
 * The game's seed is fixed, so that the same moves meet the same dice on every run.
 */
export function stageFor(server: Server, ...people: Player[]): (scene: Scene) => Promise<void> {
  const sql = (input: string) =>
    execFileSync("sqlite3", ["-bail", join(server.data, "hexhold.db")], { input, encoding: "utf8" });
  const room = "(SELECT max(room) FROM games)";
  let opening: Snapshot | undefined;

  function store(scene: Scene) {
    opening ??= JSON.parse(sql(`SELECT state FROM snapshots WHERE room = ${room};`)) as Snapshot;
    const snapshot = JSON.stringify({ ...opening, state: stateOf(scene, opening) });
    const seed = scene.seed?.(Number(sql(`SELECT moves + 1 FROM standings WHERE room = ${room};`)));
    sql(`
      UPDATE games SET seed = ${seed ? `x'${seed.toString("hex")}'` : "zeroblob(length(seed))"} WHERE room = ${room};
      REPLACE INTO snapshots (room, seq, state)
        VALUES (${room}, (SELECT moves FROM standings WHERE room = ${room}), '${snapshot}');
    `);
  }
  return (scene) => crash(server, people, () => store(scene));
}
