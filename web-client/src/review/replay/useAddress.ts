import { useEffect, useEffectEvent } from "react";
import { reportInHash } from "../../routes/report";
import { addressInHash, type GameAddress, gameHash, gameInHash, togetherHash } from "../../routes/review";

// Browsers refuse a page that rewrites its address many times a second.
const SETTLE_MS = 200;

/** Keeps the address bar on the move that is shown, and follows a link to another move of the same game. */
export function useAddress({ code, move, seat, together }: GameAddress, follow: (address: GameAddress) => void) {
  const onHashChange = useEffectEvent(() => {
    const address = addressInHash(location.hash);
    if (address?.code === code && !reportInHash(location.hash)) follow(address);
  });

  useEffect(() => {
    const listener = () => onHashChange();
    window.addEventListener("hashchange", listener);
    return () => window.removeEventListener("hashchange", listener);
  }, []);

  useEffect(() => {
    const write = () => {
      const hash = (together ? togetherHash : gameHash)(code, move, seat);
      if (gameInHash(location.hash) === code && !reportInHash(location.hash)) history.replaceState(null, "", hash);
    };
    // Moves may never settle while a leader plays them, and a reload must still come back into the review.
    if (Boolean(together) !== Boolean(addressInHash(location.hash)?.together)) write();
    const timer = setTimeout(write, SETTLE_MS);
    return () => clearTimeout(timer);
  }, [code, move, seat, together]);
}
