/** A list that the server searches and pages. */
import { type ReactNode, useState } from "react";
import { Back, Forward } from "../art/glyphs";
import { Icon } from "../art/Icon";
import { type Fetched, queryOf, type Send, useFetch } from "../net/http";
import { Button } from "../ui/Button";
import { Pending } from "../ui/Pending";
import { words as shell } from "../wording/shell";
import { words } from "./wording";

const TYPING_MS = 200;

interface Page {
  next?: number;
}

interface Position {
  search: string;
  /** The key of each page after the first, up to the one on screen. */
  pages: readonly number[];
}

interface ListingState<Data> extends Position {
  fetched: Fetched<Data>;
  goTo(position: Position): void;
}

export function useListing<Data extends Page>(send: Send, route: string): ListingState<Data> {
  const [{ search, pages }, goTo] = useState<Position>({ search: "", pages: [] });
  const query = queryOf({ search: search.trim() || undefined, before: pages.at(-1) });
  return { search, pages, goTo, fetched: useFetch<Data>(send, route + query, search ? TYPING_MS : 0) };
}

function Pager({ search, pages, fetched, goTo }: ListingState<Page>) {
  const next = fetched.data?.next;
  if (pages.length === 0 && next === undefined) return null;
  const turnTo = (keys: readonly number[]) => fetched.current && goTo({ search, pages: keys });
  return (
    <div className="pager">
      {pages.length > 0 && (
        <Button onClick={() => turnTo(pages.slice(0, -1))}>
          <Icon art={Back} /> {shell.newer}
        </Button>
      )}
      <span>{shell.page(pages.length + 1)}</span>
      {next !== undefined && (
        <Button onClick={() => turnTo([...pages, next])}>
          {shell.older} <Icon art={Forward} />
        </Button>
      )}
    </div>
  );
}

interface ListingProps {
  title: string;
  searchLabel: string;
  listing: ListingState<Page>;
  /** The rows. They are missing while the first page loads. */
  children?: readonly ReactNode[];
}

export function Listing({ title, searchLabel, listing, children }: ListingProps) {
  const { search, fetched, goTo } = listing;
  return (
    <section className="paper admin-card" aria-label={title}>
      <div className="row">
        <h2>{title}</h2>
        <input
          className="field grow"
          type="search"
          aria-label={searchLabel}
          placeholder={searchLabel}
          autoComplete="off"
          value={search}
          onChange={({ target }) => goTo({ search: target.value, pages: [] })}
        />
      </div>
      {!children && <Pending fetched={fetched} />}
      {children?.length === 0 && <p className="pending hint">{search ? words.noMatch : words.none}</p>}
      <ul className="admin-rows" aria-busy={!fetched.current}>
        {children}
      </ul>
      <Pager {...listing} />
    </section>
  );
}
