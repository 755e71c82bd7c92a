import type { ClientMessage, Reviewer, ReviewView } from "../../protocol/generated";
import type { Received } from "../../protocol/types";
import { Store } from "../../store";

/** The least time between two views that the leader sends. It lets autoplay's ten moves a second through. */
const GAP_MS = 80;
const SLOWEST_GAP_MS = 2000;
/** A refusal that comes later than this after a view is of something else, such as a line of chat. */
const REFUSAL_MS = 2000;
const PIN_MS = 10_000;

export interface ReviewPin {
  who: Reviewer;
  place: string;
}

export interface SharedState {
  /** Left out until the server has answered. */
  reviewers?: Received<"reviewers">;
  /** Where the leader is. */
  shown?: ReviewView;
  steppedAway: boolean;
  /** A person has at most one. */
  pins: readonly ReviewPin[];
}

export interface ReviewPage {
  /** The user's id. */
  player(): number | undefined;
  /** Sends nothing while the page is offline. */
  send(message: ClientMessage): void;
  /** Goes to the leader's view. A field `tab` that is left out leaves the tab as it is. */
  show(view: ReviewView): void;
}

const keyOf = ({ position, seat, tab }: ReviewView) => `${position} ${seat} ${tab}`;

/** Keeps a page in step with the table's review: it sends a leader's view, and shows it to a follower. */
export class SharedReview {
  readonly store = new Store<SharedState>({ steppedAway: false, pins: [] });

  private onScreen: ReviewView = { position: 0 };
  /** Whether the user chose what is on screen. A view that came from another page is never sent back. */
  private isOwnView = false;
  /** What the server shows, if all that was sent has arrived. */
  private lastKey?: string;
  /** The last view that was received, and all sent since. If a `join` brings one of these, nobody else has moved. */
  private knownKeys = new Set<string>();
  private phase: "outside" | "joining" | "inside" = "outside";
  private gap = GAP_MS;
  private sentAt = Number.NEGATIVE_INFINITY;
  private timer?: ReturnType<typeof setTimeout>;

  constructor(private readonly page: ReviewPage) {}

  get leads(): boolean {
    const { reviewers } = this.store.state;
    return reviewers !== undefined && reviewers.leader.player === this.page.player();
  }

  /** Starts the review or joins it. It is called again whenever the page has joined the room again. */
  join() {
    this.phase = "joining";
    this.knownKeys.add(keyOf(this.onScreen));
    this.page.send({ type: "join_review", view: this.onScreen, following: !this.store.state.steppedAway });
  }

  leave() {
    if (this.phase !== "outside") this.page.send({ type: "leave_review" });
    this.phase = "outside";
    this.isOwnView = false;
    this.store.update({ reviewers: undefined, shown: undefined, steppedAway: false, pins: [] });
  }

  /** The socket is new, so the server does not count it in yet. */
  onReconnect() {
    this.phase = "outside";
  }

  /** The user moves. A follower thereby steps away. */
  takeOwnView() {
    this.isOwnView = true;
    if (!this.leads) this.setSteppedAway(true);
  }

  /** A follower may read another tab without stepping away. */
  takeOwnTab() {
    if (this.leads) this.isOwnView = true;
  }

  comeBack() {
    this.setSteppedAway(false);
    const { shown } = this.store.state;
    if (shown) this.adopt(shown);
  }

  /** Is told of every change on screen, whoever caused it. */
  onScreenChange(view: ReviewView) {
    this.onScreen = view;
    this.publish();
  }

  onReviewers(reviewers: Received<"reviewers">) {
    if (this.phase === "outside") return;
    const led = this.leads;
    this.store.update({ reviewers, ...(reviewers.leader.player === this.page.player() && { steppedAway: false }) });
    if (led && !this.leads) this.comeBack();
    this.publish();
  }

  onShown({ view }: Received<"review_shown">) {
    if (this.phase === "outside") return;
    const { shown: before, steppedAway } = this.store.state;
    const isOldNews = this.phase === "joining" && this.knownKeys.has(keyOf(view));
    this.phase = "inside";
    this.note(view);
    // The leader's last steps were lost with the old socket, or made while there was none.
    if (this.leads && this.isOwnView && isOldNews) return this.publish();
    this.knownKeys = new Set([keyOf(view)]);
    if (!steppedAway) this.adopt(view.tab === before?.tab ? { ...view, tab: undefined } : view);
  }

  onPointed({ player, place }: Received<"review_pointed">) {
    const { reviewers, pins } = this.store.state;
    const who = reviewers && [reviewers.leader, ...reviewers.others].find((other) => other.player === player);
    if (!who) return;
    const pin = { who, place };
    this.store.update({ pins: [...pins.filter((other) => other.who.player !== player), pin] });
    setTimeout(() => this.store.update({ pins: this.store.state.pins.filter((other) => other !== pin) }), PIN_MS);
  }

  /** A server may allow fewer messages than usual. The one that it refused may have been the last view. */
  onRateLimited() {
    if (performance.now() - this.sentAt > REFUSAL_MS) return;
    this.gap = Math.min(2 * this.gap, SLOWEST_GAP_MS);
    this.lastKey = undefined;
    this.wait();
  }

  private setSteppedAway(steppedAway: boolean) {
    if (steppedAway === this.store.state.steppedAway) return;
    this.store.update({ steppedAway });
    if (this.phase !== "outside") this.page.send({ type: "follow_review", following: !steppedAway });
  }

  private note(shown: ReviewView) {
    this.lastKey = keyOf(shown);
    this.knownKeys.add(this.lastKey);
    this.store.update({ shown });
  }

  private adopt(view: ReviewView) {
    this.isOwnView = false;
    this.page.show(view);
  }

  /** Sends the view at once, or else when the gap since the last one has passed. */
  private publish() {
    const view = this.onScreen;
    if (this.timer || this.phase !== "inside" || !this.leads || !this.isOwnView || keyOf(view) === this.lastKey) return;
    this.note(view);
    this.sentAt = performance.now();
    this.page.send({ type: "show_in_review", view });
    this.wait();
  }

  private wait() {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => {
      this.timer = undefined;
      this.publish();
    }, this.gap);
  }
}
