import { afterEach, beforeEach, expect, test, vi } from "vitest";
import type { ClientMessage, ReviewView } from "../../protocol/generated";
import { SharedReview } from "./sharedReview";

const ME = { player: 1, name: "Ann" };
const FRIEND = { player: 2, name: "Bob" };

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

/** A page that has joined a review at position 5. */
function joined(leader: typeof ME) {
  const sent: ClientMessage[] = [];
  const screen: ReviewView = { position: 0 };
  const shared: SharedReview = new SharedReview({
    player: () => ME.player,
    send: (message) => void sent.push(message),
    show({ position, tab = screen.tab }) {
      shared.onScreenChange({ ...Object.assign(screen, { position, tab }) });
    },
  });
  const page = {
    shared,
    sent,
    screen,
    positionsSent: () => sent.flatMap((message) => (message.type === "show_in_review" ? [message.view.position] : [])),
    ledBy(who: typeof ME) {
      const others = [ME, FRIEND].filter((other) => other !== who);
      shared.onReviewers({ type: "reviewers", leader: who, leader_connected: true, others });
    },
    hear: (position: number, tab?: string) => shared.onShown({ type: "review_shown", view: { position, tab } }),
    move(position: number) {
      shared.takeOwnView();
      shared.onScreenChange({ ...Object.assign(screen, { position }) });
    },
    rejoin(who: typeof ME, position: number) {
      shared.join();
      page.ledBy(who);
      page.hear(position);
    },
  };
  page.rejoin(leader, 5);
  sent.length = 0;
  return page;
}

test("a scrub is thinned out, and ends on its last position", () => {
  const page = joined(ME);
  for (let position = 100; position <= 199; position++) {
    page.move(position);
    vi.advanceTimersByTime(10);
  }
  vi.runAllTimers();
  expect(page.positionsSent().length).toBeLessThan(15);
  expect(page.positionsSent().at(-1)).toBe(199);
});

test("autoplay at ten moves a second loses none", () => {
  const page = joined(ME);
  for (const position of [6, 7, 8, 9]) {
    page.move(position);
    vi.advanceTimersByTime(100);
  }
  expect(page.positionsSent()).toEqual([6, 7, 8, 9]);
});

test("a view that the server refused for its rate is sent again", () => {
  const page = joined(ME);
  page.move(6);
  vi.advanceTimersByTime(300);
  page.shared.onRateLimited();
  vi.runAllTimers();
  expect(page.positionsSent()).toEqual([6, 6]);
});

test("a follower who moves steps away, and comes back to where the leader is by then", () => {
  const page = joined(FRIEND);
  expect(page.screen.position).toBe(5);
  page.move(2);
  page.move(1);
  page.hear(9);
  page.shared.onReconnect();
  page.rejoin(FRIEND, 10);
  expect(page.screen.position).toBe(1);
  page.shared.comeBack();
  expect(page.screen.position).toBe(10);
  expect(page.sent).toMatchObject([
    { type: "follow_review", following: false },
    { type: "join_review", following: false },
    { type: "follow_review", following: true },
  ]);
});

test("a follower keeps a tab of their own until the leader opens another", () => {
  const page = joined(FRIEND);
  page.hear(5, "luck");
  page.screen.tab = "log";
  page.hear(6, "luck");
  expect(page.screen).toEqual({ position: 6, tab: "log" });
  page.hear(6, "cards");
  expect(page.screen.tab).toBe("cards");
});

test("whoever gets the lead after stepping away shows their own position, and whoever loses it follows", () => {
  const page = joined(FRIEND);
  page.move(2);
  page.ledBy(ME);
  expect(page.shared.store.state.steppedAway).toBe(false);
  page.move(3);
  page.ledBy(FRIEND);
  vi.runAllTimers();
  expect(page.positionsSent()).toEqual([2]);
  expect(page.screen.position).toBe(2);
});

test("a leader's steps that were lost with the socket are made up for", () => {
  const page = joined(ME);
  page.move(6);
  vi.runAllTimers();
  page.shared.onReconnect();
  page.rejoin(ME, 5);
  expect(page.positionsSent()).toEqual([6, 6]);
  expect(page.screen.position).toBe(6);
});

test("a leader's page that wakes follows what they have shown on another device", () => {
  const page = joined(ME);
  page.move(6);
  vi.runAllTimers();
  page.shared.onReconnect();
  page.rejoin(ME, 40);
  expect(page.positionsSent()).toEqual([6]);
  expect(page.screen.position).toBe(40);
});

test("a pin replaces its owner's last one, and goes after a while", () => {
  const { shared } = joined(ME);
  const point = (player: number, place: string) => shared.onPointed({ type: "review_pointed", player, place });
  point(1, "0,0");
  point(2, "0,1");
  vi.advanceTimersByTime(6000);
  point(1, "0,2");
  expect(shared.store.state.pins).toMatchObject([{ who: FRIEND }, { who: ME, place: "0,2" }]);
  vi.advanceTimersByTime(6000);
  expect(shared.store.state.pins).toEqual([{ who: ME, place: "0,2" }]);
});
