/** The screens that stand in for every other while the server will not have this browser. */
import { Offline } from "../art/glyphs";
import { Icon } from "../art/Icon";
import { session } from "../net/useSession";
import { roomHash } from "../route";
import { Button } from "../ui/Button";
import { Gate } from "../ui/Gate";
import { SecretForm } from "../ui/SecretForm";
import { words } from "../wording/shell";

export function Locked({ refusal }: { refusal?: string }) {
  return (
    <Gate>
      <SecretForm {...words.locked} refusal={refusal} onSubmit={(password) => session.unlock(password)} />
    </Gate>
  );
}

export function Blocked() {
  const { title, text, forHost, checks, forPlayer } = words.blocked;
  return (
    <Gate>
      <div className="paper gate blocked">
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
    </Gate>
  );
}

export function Erased({ reason }: { reason: string }) {
  function startAfresh() {
    location.replace(roomHash(undefined));
    location.reload();
  }

  return (
    <Gate>
      <div className="paper gate">
        <p role="alert">{reason}</p>
        <Button tone="gold" onClick={startAfresh}>
          {words.startAfresh}
        </Button>
      </div>
    </Gate>
  );
}
