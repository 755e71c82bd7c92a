import type { Fetched } from "../../net/http";
import { useTitles } from "../../net/useSession";
import type { Results } from "../../protocol/generated";
import { Pending } from "../../ui/Pending";
import { words } from "../../wording/review";
import { historyHash } from "./filter";

interface Row {
  name: string;
  /** The history, filtered to this row's games. */
  href: string;
  figures: readonly (number | string)[];
}

function RecordTable({ title, columns, rows }: { title: string; columns: readonly string[]; rows: readonly Row[] }) {
  if (rows.length === 0) return null;
  return (
    <section className="paper">
      <h2>{title}</h2>
      <table className="figures" aria-label={title}>
        <thead>
          <tr>
            <td />
            {columns.map((column) => (
              <th key={column} scope="col">
                {column}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ name, href, figures }) => (
            <tr key={href}>
              <th scope="row">
                <a href={href}>
                  <bdi>{name}</bdi>
                </a>
              </th>
              {columns.map((column, index) => (
                <td key={column}>{figures[index]}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

/** Shows the player's results in each game, and against each friend. */
export function Records({ fetched }: { fetched: Fetched<Results> }) {
  const titleOf = useTitles();
  if (!fetched.data) {
    return (
      <div className="paper">
        <Pending fetched={fetched} />
      </div>
    );
  }
  const { games } = fetched.data;
  // The filter also lists friends with whom no game has counted.
  const friends = fetched.data.friends.filter(({ played }) => played > 0);
  return (
    <>
      <RecordTable
        title={words.yourRecord}
        columns={[words.playedCount, words.won, words.winRate]}
        rows={games.map(({ variant, played, won }) => ({
          name: titleOf(variant),
          href: historyHash({ game: variant }),
          figures: [played, won, words.percent(won / played)],
        }))}
      />
      <RecordTable
        title={words.againstFriends}
        columns={[words.playedCount, words.youWon, words.theyWon]}
        rows={friends.map(({ id, name, played, won, they_won }) => ({
          name,
          href: historyHash({ friend: `${id}` }),
          figures: [played, won, they_won],
        }))}
      />
    </>
  );
}
