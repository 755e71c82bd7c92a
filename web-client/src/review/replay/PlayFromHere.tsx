import { useTask } from "../../net/http";
import { goTo } from "../../route";
import { Who } from "../../table/phrases";
import { useTable } from "../../table/table";
import { Button } from "../../ui/Button";
import { words } from "../../wording/review";
import { createGame, gamePath } from "../api";

/** Opens the position on screen as a new room, with the reader in the seat that they pick. */
export function PlayFromHere() {
  const { room, seq, view } = useTable();
  const { run, busy, fault } = useTask();
  const branch = async (seat: number) => goTo(await createGame(gamePath(room.code, "branch", { position: seq, seat })));
  if (view.outcome) return <p>{words.nothingLeftToPlay}</p>;
  return (
    <>
      <p>{words.playFromHereHelp(seq)}</p>
      {[...view.players.entries()].map(
        ([seat, { out }]) =>
          !out && (
            <Button key={seat} greyed={busy} onClick={() => run(() => branch(seat))}>
              <span>{words.playAs(<Who seat={seat} />)}</span>
            </Button>
          ),
      )}
      {fault && (
        <p role="alert" className="fault">
          {fault}
        </p>
      )}
    </>
  );
}
