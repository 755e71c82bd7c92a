import "./together.css";
import { type ReactNode, useState } from "react";
import { People, Undo } from "../../art/glyphs";
import { Icon } from "../../art/Icon";
import { session } from "../../net/useSession";
import type { Reviewer } from "../../protocol/generated";
import { Button, type ButtonProps, IconButton } from "../../ui/Button";
import { Badge, PeopleDialog } from "./People";
import { useSharedState, useTogether } from "./useTogether";
import { words } from "./wording";

function Pill({ icon, headline, children, ...rest }: ButtonProps & { icon: ReactNode; headline: ReactNode }) {
  return (
    <Button className="button together-pill" {...rest}>
      {icon}
      <span>
        <b>{headline}</b> <small>{children}</small>
      </span>
    </Button>
  );
}

const named = ({ name }: Reviewer) => <bdi>{name}</bdi>;

/** Tells someone who reviews alone that the table has a review. */
export function JoinOffer({ leader }: { leader: Reviewer }) {
  const { join } = useTogether();
  return (
    <Pill tone="green" icon={<Badge who={leader} />} headline={words.joinReview} onClick={join}>
      {words.leads(named(leader))}
    </Pill>
  );
}

/** Says how the user stands in the review. Its tap does what is most likely wanted. */
function Standing({ showPeople }: { showPeople(): void }) {
  const { shared, join } = useTogether();
  const { reviewers, shown, steppedAway } = useSharedState();
  if (!reviewers || !shown) return <Pill icon={<Icon art={People} />} headline={words.joining} onClick={showPeople} />;

  const { leader, leader_connected, others } = reviewers;
  const who = named(leader);
  const badge = <Badge who={leader} />;
  if (!leader_connected) {
    return (
      <Pill tone="gold" icon={badge} headline={words.takeLead} onClick={() => session.send({ type: "lead_review" })}>
        {words.isOffline(who)}
      </Pill>
    );
  }
  if (steppedAway) {
    return (
      <Pill tone="gold" icon={<Icon art={Undo} />} headline={words.backTo(who)} onClick={join}>
        {words.steppedAway}
      </Pill>
    );
  }
  if (!shared.leads) {
    return (
      <Pill icon={badge} headline={words.following(who)} onClick={showPeople}>
        {words.present(others.length + 1)}
      </Pill>
    );
  }
  const away = others.filter(({ stepped_away }) => stepped_away).length;
  return (
    <Pill icon={badge} headline={words.youLead} onClick={showPeople}>
      {others.length > 0 ? words.followers(others.length - away, away) : words.alone}
    </Pill>
  );
}

/** The shared review's part of the top bar. */
export function TogetherStatus() {
  const { reviewers, steppedAway } = useSharedState();
  const [open, setOpen] = useState(false);
  const showPeople = () => setOpen(true);
  const pillIsTaken = reviewers !== undefined && (steppedAway || !reviewers.leader_connected);
  return (
    <div className="together-status" data-stepped-away={steppedAway}>
      <Standing showPeople={showPeople} />
      {pillIsTaken && <IconButton tone="glass" art={People} label={words.people} onClick={showPeople} />}
      {open && <PeopleDialog close={() => setOpen(false)} />}
    </div>
  );
}
