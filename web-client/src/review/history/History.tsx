import "./history.css";
import { Suspense } from "react";
import { Back, Forward } from "../../art/glyphs";
import { Icon } from "../../art/Icon";
import { useOwn } from "../../net/api";
import { queryOf } from "../../net/http";
import { useSession } from "../../net/useSession";
import type { HistoryPage, Results } from "../../protocol/generated";
import { roomHash } from "../../routes/rooms";
import { IconLink } from "../../ui/Button";
import { Pending } from "../../ui/Pending";
import { words } from "../../wording/review";
import { words as shell } from "../../wording/shell";
import { useRecheck } from "../changes";
import { DeleteUpload } from "./DeleteUpload";
import { type Filter, filterInHash, historyHash } from "./filter";
import { PastGameCard } from "./PastGameCard";
import { Records } from "./Records";
import { Upload } from "./Upload";

interface ChoiceProps {
  label: string;
  any: string;
  value?: string;
  choices: readonly (readonly [value: string | number, name: string])[];
  hashOf(value: string): string;
}

function Choice({ label, any, value = "", choices, hashOf }: ChoiceProps) {
  return (
    <label className="labelled grow">
      {label}
      <select className="field" value={value} onChange={(event) => location.replace(hashOf(event.target.value))}>
        <option value="">{any}</option>
        {choices.map(([key, name]) => (
          <option key={key} value={key}>
            {name}
          </option>
        ))}
      </select>
    </label>
  );
}

function Filters({ filter: { game, friend }, friends = [] }: { filter: Filter; friends?: Results["friends"] }) {
  const games = useSession().welcome?.games ?? [];
  return (
    <div className="history-filters paper row">
      <Choice
        label={words.game}
        any={words.allGames}
        value={game}
        choices={games.map(({ id, title }) => [id, title])}
        hashOf={(value) => historyHash({ game: value, friend })}
      />
      <Choice
        label={words.playedWith}
        any={words.anyone}
        value={friend}
        choices={friends.map(({ id, name }) => [id, name])}
        hashOf={(value) => historyHash({ game, friend: value })}
      />
    </div>
  );
}

function Pager({ filter, next }: { filter: Filter; next?: number }) {
  const { pages } = filter;
  if (pages.length === 0 && next === undefined) return null;
  const turnTo = (keys: readonly string[]) => ({
    className: "button",
    href: historyHash({ ...filter, pages: keys }),
    onClick: () => scrollTo(0, 0),
  });
  return (
    <nav className="pager paper" aria-label={shell.pages}>
      {pages.length > 0 && (
        <a {...turnTo(pages.slice(0, -1))}>
          <Icon art={Back} /> {shell.newer}
        </a>
      )}
      <span>{shell.page(pages.length + 1)}</span>
      {next !== undefined && (
        <a {...turnTo([...pages, `${next}`])}>
          {shell.older} <Icon art={Forward} />
        </a>
      )}
    </nav>
  );
}

function Games({ filter }: { filter: Filter }) {
  const { game, friend, pages } = filter;
  const path = `api/history${queryOf({ game, with: friend, before: pages.at(-1) })}`;
  const fetched = useOwn<HistoryPage>(path, { games: [] });
  useRecheck(fetched.refetch);
  const page = fetched.data;
  if (!page?.games.length) {
    const empty = game || friend || pages.length > 0 ? words.noMatch : words.noGames;
    return (
      <>
        <div className="paper">{page ? <p className="pending">{empty}</p> : <Pending fetched={fetched} />}</div>
        <Pager filter={filter} />
      </>
    );
  }
  return (
    <>
      <ol className="past-games" aria-label={words.pastGames} aria-busy={!fetched.current}>
        {page.games.map((past) => (
          <li key={past.game.code}>
            <Suspense fallback={<div className="past-game paper" />}>
              <PastGameCard {...past} />
            </Suspense>
            {past.game.uploaded && <DeleteUpload code={past.game.code} />}
          </li>
        ))}
      </ol>
      <Pager filter={filter} next={fetched.current ? page.next : undefined} />
    </>
  );
}

export function History({ hash }: { hash: string }) {
  const filter = filterInHash(hash);
  const results = useOwn<Results>("api/results", { friends: [], games: [] });
  useRecheck(results.refetch);
  return (
    <main className="sea history">
      <header className="review-top">
        <IconLink art={Back} label={shell.home} href={roomHash(undefined)} />
        <h1>{words.history}</h1>
      </header>
      <div className="history-list">
        <Filters filter={filter} friends={results.data?.friends} />
        <Games filter={filter} />
      </div>
      <div className="history-side">
        <Upload />
        <Records fetched={results} />
      </div>
    </main>
  );
}
