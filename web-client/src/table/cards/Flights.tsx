import { useEffect, useLayoutEffect, useRef } from "react";
import type { Point } from "../../board/geometry";
import { oneByOne } from "../../protocol/counts";
import { useTable } from "../model/context";
import { deferred } from "../model/deferred";
import type { Flight } from "../model/types";
import { GoodCard } from "./Card";

const MOVES_IN_THE_AIR = 3;
const MAX_CARDS_PER_MOVE = 16;

function anchor(...names: string[]): Point | undefined {
  const element = names.map((name) => document.querySelector(`[data-anchor="${name}"]`)).find(Boolean);
  const box = element?.getBoundingClientRect();
  return box && { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

function FlyingCard({ from, to, good, order }: Omit<Flight, "cards"> & { good: string; order: number }) {
  const { seat } = useTable();
  const card = useRef<HTMLDivElement>(null);

  // All cards measure before any sets off, or the browser would lay the page out again for each.
  const ends = useRef<(Point | undefined)[]>([]);
  useLayoutEffect(() => {
    ends.current = [from, to].map((end) => (end === seat ? anchor(good, `${end}`) : anchor(`${end}`, "board")));
  }, [from, to, good, seat]);

  useEffect(() => {
    const [start, end] = ends.current;
    if (!start || !end || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    const pose = ({ x, y }: Point, scale: number) => `translate(${x}px, ${y}px) scale(${scale})`;
    const flight = card.current?.animate(
      [
        { transform: pose(start, 0.3), opacity: 0 },
        { transform: pose({ x: start.x, y: start.y - 14 }, 1), opacity: 1, offset: 0.25, easing: "ease-in-out" },
        { transform: pose(end, 0.8), opacity: 1, offset: 0.9 },
        { transform: pose(end, 0.5), opacity: 0 },
      ],
      { duration: 1100, delay: 150 + order * 90 },
    );
    return () => flight?.cancel();
  }, [from, to, good, order, seat]);

  return (
    <div ref={card} className="flying">
      <GoodCard good={good} />
    </div>
  );
}

/** Cards fly between the elements that have a `data-anchor`: hexes, players, the bank and my hand. */
export const Flights = deferred(function Flights() {
  const table = useTable();
  const fresh = table.log.slice(-MOVES_IN_THE_AIR).filter(({ seq }) => seq > table.joinedAt);
  return (
    <div className="flights" aria-hidden>
      {fresh.flatMap(({ seq, events, transfers = [] }) => {
        const cards = transfers
          .flatMap((transfer) => table.variant.flights(transfer, events, table))
          .flatMap(({ from, to, cards }) => oneByOne(cards).map(({ name }) => ({ from, to, good: name })));
        return [...cards.slice(0, MAX_CARDS_PER_MOVE).entries()].map(([order, card]) => (
          <FlyingCard key={`${seq}.${order}`} order={order} {...card} />
        ));
      })}
    </div>
  );
});
