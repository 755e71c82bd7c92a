import { useLayoutEffect } from "react";
import { Trophy } from "../../art/cards";
import { Back } from "../../art/glyphs";
import { Icon } from "../../art/Icon";
import { ReturnButton } from "../../identity/ReturnButton";
import type { LeagueOverview } from "../../protocol/generated";
import type { LeagueAddress } from "../../routes/leagues";
import { roomHash } from "../../routes/rooms";
import { IconLink } from "../../ui/Button";
import { CenteredScreen } from "../../ui/CenteredScreen";
import { Pending } from "../../ui/Pending";
import { words as shell } from "../../wording/shell";
import { leaguePath, usePolled } from "../api";
import { LeagueContext, useLeague } from "../league";
import { InviteButton, InviteCard } from "../manage/Invite";
import { ManageButton } from "../manage/Manage";
import { Members } from "../manage/Members";
import { words } from "../wording";
import { Games } from "./Games";
import { HeadToHeads } from "./HeadToHeads";
import { OpenTables } from "./OpenTables";
import { PastSeasons } from "./PastSeasons";
import { RatingChart } from "./RatingChart";
import { Filters, Standings } from "./Standings";
import { useResults } from "./useResults";

const REFRESH_MS = 5_000;

function Header() {
  const { league, isFounder } = useLeague();
  return (
    <header>
      <IconLink art={Back} label={shell.home} href={roomHash(undefined)} />
      <h1>
        <bdi>{league.name}</bdi>
      </h1>
      {isFounder && <InviteButton />}
      {isFounder && <ManageButton />}
    </header>
  );
}

function WhatCounts() {
  return (
    <details className="paper league-rules">
      <summary>{words.whatCounts}</summary>
      <ul>
        {words.rules.map((rule) => (
          <li key={rule}>{rule}</li>
        ))}
      </ul>
    </details>
  );
}

function League({ address }: { address: LeagueAddress }) {
  const { league } = useLeague();
  const { fetched, query } = useResults(address);
  const results = fetched.data;
  return (
    <main className="sea league">
      <Header />
      <div className="league-tables">
        {league.members.length === 1 && <InviteCard />}
        <OpenTables />
      </div>
      <div className="league-results" aria-busy={!fetched.current}>
        <section className="paper league-card" aria-label={words.standings}>
          <Filters address={address} season={query.season} />
          {results ? <Standings results={results} season={query.season} /> : <Pending fetched={fetched} />}
        </section>
        {results && results.rated_at.length > 0 && (
          <>
            <RatingChart results={results} />
            <HeadToHeads rows={results.rows} />
          </>
        )}
        {results && results.games.length > 0 && <Games results={results} address={address} query={query} />}
      </div>
      <div className="league-side">
        {results && <PastSeasons champions={results.champions} address={address} />}
        <Members />
        <WhatCounts />
      </div>
    </main>
  );
}

export function LeaguePage({ address }: { address: LeagueAddress }) {
  const polled = usePolled<LeagueOverview>(leaguePath(address.id), REFRESH_MS);
  // The home page may have been scrolled down to its leagues.
  useLayoutEffect(() => void scrollTo(0, 0), []);
  if (polled.data) {
    return (
      <LeagueContext value={{ league: polled.data, refetch: polled.refetch }}>
        <League address={address} />
      </LeagueContext>
    );
  }
  return (
    <CenteredScreen>
      <div className="paper centered-card">
        <Icon art={Trophy} />
        {polled.refused ? <p role="alert">{words.membersOnly}</p> : <Pending fetched={polled} />}
        {polled.refused && <ReturnButton />}
        <a className="button" data-tone="gold" href={roomHash(undefined)}>
          {shell.home}
        </a>
      </div>
    </CenteredScreen>
  );
}
