/** These screens replace all others while the browser cannot reach the server or is not admitted. */
import { Offline } from "../art/glyphs";
import { Icon } from "../art/Icon";
import { session } from "../net/useSession";
import { roomHash } from "../routes/rooms";
import { Button } from "../ui/Button";
import { CenteredScreen } from "../ui/CenteredScreen";
import { SecretForm } from "../ui/SecretForm";
import { words as access } from "../wording/access";
import { words } from "../wording/shell";

export function PasswordScreen({ refusal }: { refusal?: string }) {
  return (
    <CenteredScreen>
      <SecretForm {...words.locked} refusal={refusal} onSubmit={(password) => session.login.unlock(password)} />
    </CenteredScreen>
  );
}

export function BlockedScreen() {
  const { title, text, forHost, checks, forPlayer } = words.blocked;
  return (
    <CenteredScreen>
      <div className="paper centered-card blocked">
        <Icon art={Offline} />
        <h2>{title}</h2>
        <p role="alert">{text}</p>
        <section>
          <h3>{forHost}</h3>
          <ul>
            {checks(location.origin).map((check) => (
              <li key={check}>{check}</li>
            ))}
          </ul>
        </section>
        <p className="hint">{forPlayer}</p>
      </div>
    </CenteredScreen>
  );
}

export function ErasedScreen({ reason }: { reason: string }) {
  function startAfresh() {
    session.login.startAfresh();
    // A link that has just brought the player here still holds. A room that they were in is no longer theirs.
    if (session.state.welcome) location.replace(roomHash(undefined));
    location.reload();
  }

  return (
    <CenteredScreen>
      <div className="paper centered-card">
        <p role="alert">{reason}</p>
        <p className="hint">{access.keptForBackup}</p>
        <Button tone="gold" onClick={startAfresh}>
          {words.startAfresh}
        </Button>
      </div>
    </CenteredScreen>
  );
}
