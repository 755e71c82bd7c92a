/** Chooses what the guide says now, from the game and the learner's progress alone. */
import { may } from "../table/model/moves";
import { answerOf, awaitsMyAnswer } from "../table/model/offers";
import type { Table } from "../table/model/types";
import * as advice from "./advice";
import type { Progress } from "./progress";
import { sights, taps } from "./targets";
import { atSpot, INTRODUCTION, type Line, type Topic, TURN } from "./topics";
import { words } from "./wording";

export interface Lesson extends Line {
  id: string;
  /** How the learner gets on: by Next, by the move that is pointed at, by waiting, or by leaving the guide. */
  kind: "read" | "task" | "wait" | "closing";
}

function task(id: string, line: Line | undefined): Lesson | undefined {
  return line && { id, kind: "task", ...line };
}

function firstOpen(topics: Record<string, Topic>, table: Table, { read, set }: Progress) {
  return Object.entries(topics).find(([id, { isDone }]) => {
    const setIn = set[id];
    // Something done before its lesson has not been explained yet.
    return !read.includes(id) && !(setIn !== undefined && isDone?.(table, setIn));
  });
}

function teach([id, topic]: [string, Topic], table: Table, { set }: Progress): Lesson {
  const turn = table.view.turn.number;
  // A task that the learner passed over in an earlier turn is not set again.
  const open = (set[id] ?? turn) === turn && !topic.isDone?.(table, turn);
  return (open && task(id, topic.task?.(table))) || { id, kind: "read", ...topic.tell(table) };
}

function openOffer(table: Table): Lesson | undefined {
  const { offers } = table.view;
  if (may(table, "confirm_trade")) {
    return task("partner", { text: words.offer.accepted, targets: taps.onOffer("confirm_trade") });
  }
  if (offers.some((offer) => awaitsMyAnswer(offer, table))) {
    return { id: "offer", kind: "wait", text: words.offer.theirs, targets: sights.offer };
  }
  const mine = offers.find(({ maker }) => maker === table.seat);
  if (!mine) return undefined;
  return mine.to.some((seat) => answerOf(mine, seat, table) === "thinking")
    ? { id: "answers", kind: "wait", text: words.offer.waiting }
    : task("withdraw", { text: words.offer.declined, targets: taps.onOffer("cancel_trade") });
}

function discarding(table: Table): Lesson | undefined {
  if (!may(table, "discard")) return undefined;
  const text = words.discard(table.me?.discard_limit ?? 0);
  return task("discard", { text, targets: taps.discard(advice.handOf(table)) });
}

/** What the dice, a card or an offer asks of the learner, whichever topic is due. */
function interruption(table: Table): Lesson | undefined {
  if (table.view.step?.type === "free_roads") {
    return task("freeRoad", atSpot("build_road", advice.roadSite(table), words.freeRoad));
  }
  const robber = atSpot("move_robber", advice.robberSite(table), words.robber);
  return discarding(table) ?? task("robber", robber) ?? openOffer(table);
}

/** The set-up, the roll, and the others' turns. */
function beforeBuilding(table: Table): Lesson {
  const { turn } = table.view;
  const second = (table.me?.roads.length ?? 0) > 0;
  const settle = second ? words.settleAgain : words.settle;
  const road = second ? words.placeRoadAgain : words.placeRoad;
  const roll = may(table, "roll") ? { text: words.roll, targets: taps.button("roll") } : undefined;
  return (
    task(second ? "settleAgain" : "settle", atSpot("build_settlement", advice.settlementSite(table), settle)) ??
    task("road", atSpot("build_road", advice.roadSite(table), road)) ??
    task("roll", roll) ?? { id: "others", kind: "wait", text: turn.number === 0 ? words.othersPlace : words.othersPlay }
  );
}

export function chooseLesson(table: Table, progress: Progress): Lesson {
  const introduction = firstOpen(INTRODUCTION, table, progress);
  const topic = introduction ?? firstOpen(TURN, table, progress);
  if (!topic) return discarding(table) ?? { id: "closing", kind: "closing", text: words.closing };
  const due = introduction !== undefined || may(table, "end_turn");
  return interruption(table) ?? (due ? teach(topic, table, progress) : beforeBuilding(table));
}
