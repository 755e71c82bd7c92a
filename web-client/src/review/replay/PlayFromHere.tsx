import type { Created } from "../../protocol/generated";
import { goTo } from "../../route";
import { Who } from "../../table/phrases";
import { useTable } from "../../table/table";
import { Button } from "../../ui/Button";
import { words } from "../../wording/review";
import { gamePath, usePost } from "../api";

/** Opens the position on screen as a new room, with the reader in the seat that they pick. */
export function PlayFromHere() {
  const { room, seq, view } = useTable();
  const { post, busy, fault } = usePost<Created>(({ code }) => goTo(code));
  if (view.outcome) return <p>{words.nothingLeftToPlay}</p>;
  return (
    <>
      <p>{words.playFromHereHelp(seq)}</p>
      {[...view.players.entries()].map(
        ([seat, { out }]) =>
          !out && (
            <Button
              key={seat}
              greyed={busy}
              onClick={() => post(gamePath(room.code, "branch", { position: seq, seat }))}
            >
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
