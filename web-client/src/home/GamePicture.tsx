import { Suspense } from "react";
import { useComesIntoView } from "../ui/hooks/useComesIntoView";
import { pictureOf } from "../variants/registry";

/** A game's picture. Its script is fetched only when the page is scrolled to it. */
export function GamePicture({ id }: { id: string }) {
  const Picture = pictureOf(id);
  const [ref, isWanted] = useComesIntoView();
  return (
    <svg
      ref={ref}
      className="game-picture inked"
      viewBox="-320 -160 640 320"
      preserveAspectRatio="xMidYMid slice"
      aria-hidden
    >
      <Suspense>{isWanted && <Picture />}</Suspense>
    </svg>
  );
}
