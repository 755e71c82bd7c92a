import { createGame, gamePath } from "../../net/api";
import { useTask } from "../../net/http";
import { goTo } from "../../routes/rooms";
import { useTable } from "../../table/model/context";
import { Who } from "../../table/text/phrases";
import { Button } from "../../ui/Button";
import { words } from "../../wording/review";

/** Opens the position on screen as a new room, with the user in the seat that they pick. */
export function PlayFromHere() {
  const { room, seq: position, view } = useTable();
  const { run, busy, error } = useTask();
  const branch = async (seat: number) => goTo(await createGame(gamePath(room.code, "branch", { position, seat })));
  if (view.outcome) return <p>{words.nothingLeftToPlay}</p>;
  return (
    <>
      <p>{words.playFromHereHelp(position)}</p>
      {[...view.players.entries()].map(
        ([seat, { out }]) =>
          !out && (
            <Button key={seat} greyed={busy} onClick={() => run(() => branch(seat))}>
              <span>{words.playAs(<Who seat={seat} />)}</span>
            </Button>
          ),
      )}
      {error && (
        <p role="alert" className="error-text">
          {error}
        </p>
      )}
    </>
  );
}
