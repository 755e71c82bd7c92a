import { useSessionField } from "../../net/useSession";
import { togetherHash } from "../../routes/review";
import { words } from "../../wording/social";

/** The end screen's way into the table's review. It is the only part of this folder in the first load. */
export function TogetherLink({ onlyIfLed = false }: { onlyIfLed?: boolean }) {
  const room = useSessionField("room");
  const me = useSessionField("welcome")?.player;
  const leader = room?.review_leader;
  if (!room || (onlyIfLed && !leader)) return null;
  const join = leader?.player === me ? words.backToReview : leader && words.joinReviewOf(<bdi>{leader.name}</bdi>);
  return (
    <a className="button together-link" data-tone={leader && "green"} href={togetherHash(room.code)}>
      <span aria-live="polite">{leader ? join : words.reviewTogether}</span>
    </a>
  );
}
