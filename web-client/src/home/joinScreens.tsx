/** The screens that a link can lead to before the player is in a room. */
import { useEffect, useRef, useState } from "react";
import { session } from "../net/useSession";
import { roomHash } from "../routes/rooms";
import { Button } from "../ui/Button";
import { CenteredScreen } from "../ui/CenteredScreen";
import { showToast } from "../ui/toasts";
import { words } from "../wording/shell";
import { NameField } from "./NameField";
import { SettingsButton } from "./SettingsButton";

export function InvitationScreen({ code }: { code: string }) {
  const [name, setName] = useState("");
  const field = useRef<HTMLInputElement>(null);
  useEffect(() => field.current?.focus(), []);
  return (
    <CenteredScreen>
      <form
        className="paper centered-card"
        onSubmit={(event) => {
          event.preventDefault();
          if (name.trim()) session.login.rename(name.trim());
          else showToast(words.nameFirst);
        }}
      >
        <h2>{words.invited}</h2>
        <p className="room-code">{code}</p>
        <NameField ref={field} name={name} onChange={setName} />
        <Button type="submit" tone="gold" className="button big">
          {words.join}
        </Button>
      </form>
      <div className="corner-tools">
        <SettingsButton />
      </div>
    </CenteredScreen>
  );
}

export function JoinErrorScreen({ reason }: { reason: string }) {
  return (
    <CenteredScreen>
      <div className="paper centered-card">
        <p role="alert">{reason}</p>
        <a className="button" data-tone="gold" href={roomHash(undefined)}>
          {words.home}
        </a>
      </div>
    </CenteredScreen>
  );
}
