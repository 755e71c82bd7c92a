/** Which news a move makes, and how it queues. */
import { describe, expect, test } from "vitest";
import type { Event, GoodsTransfer } from "../../protocol/generated";
import type { LogEntry } from "../../protocol/types";
import classic from "../../variants/classic";
import escapeGame from "../../variants/escape";
import thermonuclear from "../../variants/thermonuclear";
import zombies from "../../variants/zombies";
import type { Table, Variant } from "../model/types";
import { hasLosses } from "./losses";
import { enqueue, headlinersOf, leadOf, lossesOf, type Queue, secondsToRead, withoutStale } from "./queue";
import { bookmarkOf, isLoss, type Report, reportsSince } from "./reports";

const ME = 0;
const HOME = { cities: ["c1", "c2"], settlements: ["s1"], roads: ["r1", "r2"], points: 7 };

/** A table whose log grows move by move. */
class Game {
  table: Table;

  constructor(variant: Variant = classic, seat: number | null = ME, extra?: object) {
    const me = seat === null ? undefined : HOME;
    const view = { board: { hexes: [] }, players: [], extra };
    this.table = { variant, seat, me, view, seq: 0, joinedAt: 0, log: [], room: { seats: [] } } as unknown as Table;
  }

  /** Returns the move's news. `mine` is what the player has afterwards. */
  move(events: Event[], transfers: GoodsTransfer[] = [], mine: Partial<typeof HOME> = {}): Report[] {
    const { seq, log, me } = this.table;
    const entry: LogEntry = { seq: seq + 1, events, transfers };
    return this.change({ log: [...log, entry], me: me && { ...me, ...mine } });
  }

  undo(mine: Partial<typeof HOME> = {}): Report[] {
    const { log, me } = this.table;
    return this.change({ log: log.slice(0, -1), me: me && { ...me, ...mine } });
  }

  robMe(thief = 1): Report[] {
    return this.move(
      [{ type: "stole", seat: thief, victim: ME, resource: "wool" }],
      [[ME, thief, { wool: 1 }, "theft"]],
    );
  }

  award(to: number): Report[] {
    return this.move([{ type: "award_moved", award: "largest_army", to }]);
  }

  private change(change: Partial<Table>): Report[] {
    const before = bookmarkOf(this.table);
    this.table = { ...this.table, ...change, seq: this.table.seq + 1 };
    return reportsSince(before, this.table);
  }
}

const typesOf = (reports: readonly Report[]) => reports.map(({ headline }) => headline?.event.type);
const movesOf = (queue: Queue) => queue.map((story) => story.map(({ entry }) => entry.seq));
const queued = (...moves: Report[][]) => moves.reduce<Queue>(enqueue, []);

const ERUPTION: Event = { type: "volcano_stirred", hex: "0,0", die: 1, erupted: true };
const STRIKE: Event = { type: "missile_struck", seat: 1, hex: "0,0", kind: "nuclear" };
const FLOOD: Event = { type: "coast_flooded", hexes: [] };

describe("a move's news", () => {
  test("building, paying, trading and a theft between others make none", () => {
    const game = new Game();
    const city: Event = { type: "city_built", seat: ME, corner: "s1" };
    const built = { cities: ["c1", "c2", "s1"], settlements: [], points: 8 };
    expect(game.move([city], [[ME, null, { ore: 3 }, "payment"]], built)).toEqual([]);
    expect(game.move([], [[ME, 1, { ore: 1 }, "trade"]])).toEqual([]);
    expect(game.move([{ type: "stole", seat: 1, victim: 2 }], [[2, 1, 1, "theft"]])).toEqual([]);
  });

  test("a flood leads, and carries everything that the move cost", () => {
    const events: Event[] = [
      STRIKE,
      { type: "blast_rolled", seat: ME, corner: "c1", city: true, die: 1, hit: true },
      { type: "city_reduced", seat: ME, corner: "c1" },
      FLOOD,
      { type: "pieces_swept_away", seat: ME, cities: ["c2"], settlements: ["s1"], roads: ["r1"] },
      { type: "award_moved", award: "longest_road", from: ME },
    ];
    const left = { cities: [], settlements: ["c1"], roads: ["r2"], points: 1 };
    const reports = new Game(thermonuclear).move(events, [[ME, null, { missile: 2 }, "discard"]], left);
    expect(typesOf(reports)).toEqual(["coast_flooded"]);
    expect(reports[0]?.losses).toEqual({
      pieces: { cities: 2, settlements: 1, roads: 1 },
      goods: { missile: 2 },
      awards: ["longest_road"],
      points: { before: 7, after: 1 },
    });
  });

  test("a spectator gets each kind of headline once, the biggest first, and no losses", () => {
    const reports = new Game(thermonuclear, null).move([STRIKE, STRIKE, FLOOD], [[null, 1, { ore: 1 }, "other"]]);
    expect(typesOf(reports)).toEqual(["coast_flooded", "missile_struck"]);
    expect(reports.some(isLoss)).toBe(false);
  });

  test("a loss is told in a game that names no headline for it", () => {
    const [report] = new Game({ ...classic, headlines: {} }).robMe();
    expect(report).toMatchObject({ losses: { goods: { wool: 1 } } });
    expect(report?.headline).toBeUndefined();
  });

  test("a card that the zombies take is lost, and one that I give away is not", () => {
    const paid: Event = { type: "damage_card_paid", seat: ME, resource: "ore" };
    expect(new Game(zombies).move([paid], [[ME, null, { ore: 1 }, "other"]])[0]?.losses.goods).toEqual({ ore: 1 });
    const given: Event = { type: "card_given", seat: ME, to: 1, resource: "ore" };
    expect(new Game(escapeGame).move([given], [[ME, 1, { ore: 1 }, "other"]])).toEqual([]);
  });

  test("a road that I take back is not lost, even if the page missed the undo", () => {
    const game = new Game();
    game.move([], [], { roads: [...HOME.roads, "r3"] });
    const beforeUndo = bookmarkOf(game.table);
    expect(game.undo(HOME)).toEqual([]);
    game.move([]);
    expect(reportsSince(beforeUndo, game.table)).toEqual([]);
  });

  test("after an absence, the pieces that are gone are put down to the move that hurt most", () => {
    const game = new Game();
    const left = bookmarkOf(game.table);
    game.move([ERUPTION]);
    game.robMe();
    game.move([ERUPTION, { type: "road_lost", seat: ME, edge: "r1" }], [], { roads: ["r2"] });
    const reports = reportsSince(left, { ...game.table, joinedAt: 3 });
    expect(reports.map(({ missed, losses }) => [missed, hasLosses(losses), losses.pieces.roads])).toEqual([
      [true, false, undefined],
      [true, true, undefined],
      [true, true, 1],
    ]);
    expect(movesOf(queued(reports))).toEqual([[2, 3], [1]]);
  });

  test("whoever takes over a seat is not told of losses against what they had elsewhere", () => {
    const game = new Game();
    const watching = { ...bookmarkOf(game.table), seat: 1 };
    game.move([ERUPTION], [], { roads: [] });
    expect(reportsSince(watching, game.table)).toEqual([]);
  });
});

describe("the queue", () => {
  test("a headline waits for the one on show, however big it is", () => {
    const game = new Game();
    expect(movesOf(queued(game.award(1), game.move([ERUPTION])))).toEqual([[1], [2]]);
  });

  test("my loss interrupts a headline, which is then told again", () => {
    const game = new Game();
    expect(movesOf(queued(game.move([ERUPTION]), game.robMe()))).toEqual([[2], [1]]);
  });

  test("a loss on show stays, and later ones merge behind it under the biggest headline", () => {
    const game = new Game();
    const taken: Event = { type: "monopolised", seat: 1, resource: "wool", taken: [3, 0] };
    const queue = queued(game.robMe(), game.robMe(2), game.move([taken], [[ME, 1, { wool: 3 }, "theft"]]));
    expect(movesOf(queue)).toEqual([[1], [2, 3]]);
    expect(queue.map((story) => [leadOf(story).entry.seq, lossesOf(story).goods])).toEqual([
      [1, { wool: 1 }],
      [3, { wool: 4 }],
    ]);
  });

  test("a merged story still says that I am out, and says when it holds more", () => {
    const game = new Game();
    const told = (...reports: Report[][]) =>
      queued(reports.flat())
        .map(headlinersOf)
        .map(({ shown, more }) => [typesOf(shown), more]);
    const ruin = game.move([ERUPTION, { type: "road_lost", seat: ME, edge: "r1" }, { type: "wiped_out", seat: ME }]);
    expect(told(ruin)).toEqual([[["volcano_stirred", "wiped_out"], false]]);
    expect(told(game.robMe(1), game.robMe(1))).toEqual([[["stole"], false]]);
    expect(told(game.robMe(1), game.robMe(2))).toEqual([[["stole"], true]]);
  });

  test("hundreds of quick moves leave under half a minute to read, with every loss and the biggest news", () => {
    const game = new Game();
    const first = [game.robMe(), game.move([ERUPTION])];
    const queue = queued(...first, ...Array.from({ length: 100 }, () => [game.robMe(), game.award(1)]).flat());
    expect(queue.map((story) => lossesOf(story).goods.wool ?? story[0].entry.seq)).toEqual([1, 100, 2, 202]);
    expect(queue.reduce((sum, story) => sum + secondsToRead(story), 0)).toBeLessThan(30);
  });

  test("an undo withdraws the news of its move, and no other", () => {
    const game = new Game();
    const queue = queued(game.robMe(), game.robMe(), game.robMe());
    game.undo();
    expect(movesOf(withoutStale(queue, game.table))).toEqual([[1], [2]]);
  });

  test("news outlives a log that no longer reaches back to its move", () => {
    const game = new Game();
    const queue = queued(game.robMe());
    game.move([]);
    expect(withoutStale(queue, { ...game.table, log: game.table.log.slice(1), earlierMoves: 1 })).toEqual(queue);
  });

  test("a launch is withdrawn once its missile has landed", () => {
    const missile = { seat: 1, hex: "0,0", kind: "nuclear" } as const;
    const war = { type: "war_report", climate: { irradiated: [], flood_at: 9 }, targets: [], irradiable: [] };
    const game = new Game(thermonuclear, ME, { ...war, in_air: [missile] });
    const queue = queued(game.move([{ type: "missile_launched", ...missile }]));
    expect(movesOf(withoutStale(queue, game.table))).toEqual([[1]]);
    const { view } = new Game(thermonuclear, ME, { ...war, in_air: [] }).table;
    expect(withoutStale(queue, { ...game.table, view })).toEqual([]);
  });
});
