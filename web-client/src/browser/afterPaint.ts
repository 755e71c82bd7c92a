/** A page that is covered or being hidden draws no frames, and must not wait for one. */
const LONGEST_WAIT_MS = 250;

const waiting: (() => void)[] = [];

/** Calls back once the next frame is drawn, or at once in a hidden page. All who wait for a frame are called together. */
export function afterPaint(callback: () => void) {
  if (document.hidden) return callback();
  if (waiting.push(callback) > 1) return;
  function run() {
    cancelAnimationFrame(frame);
    for (const each of waiting.splice(0)) each();
  }
  let timer = setTimeout(run, LONGEST_WAIT_MS);
  // A frame's callbacks run before it is painted, and a timer that they set runs after.
  const frame = requestAnimationFrame(() => {
    clearTimeout(timer);
    timer = setTimeout(run);
  });
}
