import { roomHash } from "../routes/rooms";
import { CenteredScreen } from "../ui/CenteredScreen";
import { words } from "../wording/shell";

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
