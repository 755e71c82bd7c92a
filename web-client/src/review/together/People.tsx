import { Icon } from "../../art/Icon";
import { Crest, paintOf } from "../../art/pieces";
import { session, useSessionField } from "../../net/useSession";
import type { Reviewer } from "../../protocol/generated";
import { togetherHash } from "../../routes/review";
import { ShareLink } from "../../share/ShareLink";
import { Rematch } from "../../social/Rematch";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { useReviewed } from "../model/reviewed";
import { useSharedState, useTogether } from "./useTogether";
import { words } from "./wording";

export function Badge({ who }: { who: Reviewer }) {
  return (
    <Icon>
      <Crest paint={paintOf(who.color)} />
    </Icon>
  );
}

/** Who leads and who follows. With `handOver`, the others each have a button. */
export function People({ handOver }: { handOver?(player: number): void }) {
  const { reviewers } = useSharedState();
  if (!reviewers) return null;
  const { leader, leader_connected, others } = reviewers;

  function roleOf(who: Reviewer): keyof typeof words.roles {
    if (who === leader) return leader_connected ? "leads" : "offline";
    return who.stepped_away ? "away" : "follows";
  }

  return (
    <ul className="reviewers" aria-label={words.people}>
      {[leader, ...others].map((who) => (
        <li key={who.player} data-role={roleOf(who)}>
          <Badge who={who} /> <bdi>{who.name}</bdi> <span className="tag">{words.roles[roleOf(who)]}</span>
          {handOver && who !== leader && (
            <Button aria-label={words.handOverTo(who.name)} onClick={() => handOver(who.player)}>
              {words.handOver}
            </Button>
          )}
        </li>
      ))}
    </ul>
  );
}

export function PeopleDialog({ close }: { close(): void }) {
  const { code, variant } = useReviewed().replay.game;
  const { shared, leave } = useTogether();
  const { reviewers } = useSharedState();
  const room = useSessionField("room");

  function giveLead(player?: number) {
    session.send({ type: "lead_review", player });
    close();
  }

  return (
    <Dialog className="reviewers-dialog" title={words.people} onClose={close}>
      <People handOver={shared.leads ? giveLead : undefined} />
      <div className="row">
        {reviewers && !shared.leads && (
          <Button tone="gold" onClick={() => giveLead()}>
            {words.takeLead}
          </Button>
        )}
        <Button onClick={leave}>{words.leave}</Button>
        <Rematch />
      </div>
      {room?.settings.spectators && (
        <ShareLink hash={togetherHash(code)} hint={{ review: variant }} label={words.invite}>
          <h3>{words.invite}</h3>
          <p className="hint">{words.inviteHelp}</p>
        </ShareLink>
      )}
    </Dialog>
  );
}
