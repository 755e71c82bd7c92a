import "./menu.css";
import { language } from "../../wording/language";
import { words } from "../../wording/table";

const SUMS = [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12];

/** How often each sum has been rolled, against what fair dice give. `counts` is indexed by the sum. */
export function DiceChart({ counts }: { counts: readonly number[] }) {
  const rolls = SUMS.reduce((all, sum) => all + (counts[sum] ?? 0), 0);
  const bars = SUMS.map((sum) => ({ sum, count: counts[sum] ?? 0, expected: (rolls * (6 - Math.abs(7 - sum))) / 36 }));
  const tallest = Math.max(1, ...bars.flatMap(({ count, expected }) => [count, expected]));
  const share = (count: number) => `${(100 * count) / tallest}%`;
  return (
    <figure className="dice-chart">
      <ol>
        {bars.map(({ sum, count, expected }) => (
          <li key={sum}>
            <div
              role="img"
              aria-label={words.dice.bar(sum, count, expected.toLocaleString(language, { maximumFractionDigits: 1 }))}
            >
              <small>{count}</small>
              <span className="dice-column">
                <span className="dice-bar" style={{ height: share(count) }} />
                <span className="dice-expected" style={{ bottom: share(expected) }} />
              </span>
              <b>{sum}</b>
            </div>
          </li>
        ))}
      </ol>
      <figcaption className="hint">{words.dice.summary(rolls)}</figcaption>
    </figure>
  );
}
