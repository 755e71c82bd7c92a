import "./invitation.css";
import { type FormEvent, useEffect, useRef, useState } from "react";
import { Back } from "../art/glyphs";
import { Icon } from "../art/Icon";
import { paintOf, Settlement } from "../art/pieces";
import { ReturnButton } from "../identity/ReturnButton";
import { session, useSession, useTitles } from "../net/useSession";
import type { Received } from "../protocol/types";
import { roomHash } from "../routes/rooms";
import { Button, IconLink } from "../ui/Button";
import { CenteredScreen, Waiting } from "../ui/CenteredScreen";
import { showToast } from "../ui/toasts";
import { words } from "../wording/shell";
import { GamePicture } from "./GamePicture";
import { JoinErrorScreen } from "./JoinErrorScreen";
import { NameField } from "./NameField";
import { SettingsButton } from "./SettingsButton";

type Invitation = Received<"invitation">;

/** The server refuses the invitation to a room in which one could neither sit nor watch. */
function outlookOf({ status, seats, spectators }: Invitation): string {
  const free = seats.filter(({ kind }) => kind === "empty").length;
  if (free > 0) return words.seatsFree(free);
  const botSeat = status !== "finished" && seats.some(({ kind }) => kind === "bot");
  const watching = botSeat ? words.mayWatchOrAsk : words.mayWatch;
  return `${words.noSeatBecause[status]} ${spectators ? watching : words.noWatching}`;
}

function JoinForm() {
  const [name, setName] = useState("");
  const field = useRef<HTMLInputElement>(null);
  useEffect(() => field.current?.focus({ preventScroll: true }), []);

  function submit(event: FormEvent) {
    event.preventDefault();
    if (name.trim()) session.login.rename(name.trim());
    else showToast(words.nameFirst);
  }

  return (
    <form className="stack" onSubmit={submit}>
      <NameField ref={field} name={name} onChange={setName} />
      <Button type="submit" tone="gold" className="button big">
        {words.join}
      </Button>
    </form>
  );
}

function Summary({ invitation: { name: gameName, host, variant, seats } }: { invitation: Invitation }) {
  const title = useTitles()(variant);
  const invited = host ? words.invitedBy(<bdi>{host}</bdi>, title) : words.invitedTo(title);
  return (
    <>
      <h1>{gameName ? <bdi>{gameName}</bdi> : invited}</h1>
      {gameName && <p>{invited}</p>}
      <ul aria-label={words.atTheTable}>
        {seats.map(
          ({ kind, name, color }) =>
            kind !== "empty" && (
              <li key={color}>
                <Icon>
                  <Settlement paint={paintOf(color)} />
                </Icon>
                <bdi>{name}</bdi>
              </li>
            ),
        )}
      </ul>
    </>
  );
}

/** Where a link leads someone who has no name yet. */
export function InvitationScreen({ code }: { code: string }) {
  const { connection, invitation } = useSession();
  const online = connection === "online";
  useEffect(() => {
    if (online) session.invitations.read(code);
  }, [online, code]);

  const answer = invitation?.code === code ? invitation.answer : undefined;
  if (!answer) return <Waiting />;
  if (answer.type === "error") return <JoinErrorScreen reason={answer.message} />;
  return (
    <CenteredScreen>
      <div className="paper invitation">
        <GamePicture id={answer.variant} />
        <div className="stack">
          <Summary invitation={answer} />
          <p>{outlookOf(answer)}</p>
          <JoinForm />
          <ReturnButton />
        </div>
      </div>
      <IconLink className="button round corner-back" art={Back} label={words.home} href={roomHash(undefined)} />
      <div className="corner-tools">
        <SettingsButton />
      </div>
    </CenteredScreen>
  );
}
