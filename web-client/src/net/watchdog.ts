/** How long the socket may be silent before it is pinged. Some messages get no answer, and a ping always does. */
const PING_AFTER_MS = { sending: 1_000, idle: 5_000, hidden: 15_000 };
const STALLED_AFTER_MS = 2_000;
/** A slow link may need this long for a game's state, but a phone that wakes has most likely lost its socket. */
const DEAD_AFTER_MS = { usual: 8_000, waking: 3_000 };

interface Watched {
  ping(): void;
  onStall(stalled: boolean): void;
  onDead(): void;
}

/** Finds out that a socket is dead. A locked phone or a lost signal ends one without any `close` event. */
export class Watchdog {
  private phase: "stopped" | "quiet" | "sent" | "waiting" | "stalled" = "stopped";
  private timers: ReturnType<typeof setTimeout>[] = [];

  constructor(private readonly watched: Watched) {}

  opening() {
    this.enter("waiting");
    this.after(DEAD_AFTER_MS.usual, this.watched.onDead);
  }

  heard() {
    this.enter("quiet");
    this.after(document.hidden ? PING_AFTER_MS.hidden : PING_AFTER_MS.idle, () => this.ping(DEAD_AFTER_MS.usual));
  }

  sent() {
    if (this.phase !== "quiet") return;
    this.enter("sent");
    this.after(PING_AFTER_MS.sending, () => this.ping(DEAD_AFTER_MS.usual));
  }

  woke() {
    if (this.phase === "quiet" || this.phase === "sent") this.ping(DEAD_AFTER_MS.waking);
  }

  stop() {
    this.enter("stopped");
  }

  private ping(deadAfterMs: number) {
    this.enter("waiting");
    this.watched.ping();
    this.after(deadAfterMs, this.watched.onDead);
    this.after(STALLED_AFTER_MS, () => {
      this.phase = "stalled";
      this.watched.onStall(true);
    });
  }

  private enter(phase: Watchdog["phase"]) {
    for (const timer of this.timers.splice(0)) clearTimeout(timer);
    if (this.phase === "stalled") this.watched.onStall(false);
    this.phase = phase;
  }

  private after(ms: number, act: () => void) {
    this.timers.push(setTimeout(act, ms));
  }
}
