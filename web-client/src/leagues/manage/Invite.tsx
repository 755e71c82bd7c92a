import { useState } from "react";
import { People } from "../../art/glyphs";
import { invitationHash } from "../../routes/leagues";
import { ShareLink } from "../../share/ShareLink";
import { Button, IconButton } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { showToast } from "../../ui/toasts";
import { useLeague } from "../league";
import { words } from "../wording";

function InvitationLink({ help }: { help: string }) {
  const { invitation, name } = useLeague().league;
  if (!invitation) return null;
  return (
    <ShareLink
      key={invitation}
      hash={invitationHash(invitation)}
      label={words.invitationLink}
      hint="league"
      message={words.comeAndJoin(name)}
    >
      <p>{help}</p>
    </ShareLink>
  );
}

/** What a founder sees first, until somebody has joined. */
export function InviteCard() {
  return (
    <section className="paper league-card" aria-label={words.inviteFriends}>
      <h2>{words.inviteFriends}</h2>
      <InvitationLink help={words.aloneHelp} />
    </section>
  );
}

export function InviteButton() {
  const { change } = useLeague();
  const [open, setOpen] = useState(false);
  const replace = () =>
    change("POST", ["invitation"]).then(
      () => showToast(words.linkReplaced),
      ({ message }: Error) => showToast(message),
    );
  return (
    <>
      <IconButton tone="gold" art={People} label={words.invite} onClick={() => setOpen(true)} />
      {open && (
        <Dialog title={words.inviteFriends} onClose={() => setOpen(false)}>
          <InvitationLink help={words.inviteHelp} />
          <Button onClick={replace}>{words.replaceLink}</Button>
        </Dialog>
      )}
    </>
  );
}
