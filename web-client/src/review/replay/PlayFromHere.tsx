import { useEffect, useRef, useState } from "react";
import { readStored } from "../../browser/storage";
import { NameField } from "../../home/NameField";
import { createGame, gamePath } from "../../net/api";
import { useTask } from "../../net/http";
import { session } from "../../net/useSession";
import { goTo } from "../../routes/rooms";
import { useTable } from "../../table/model/context";
import { Who } from "../../table/text/phrases";
import { Button } from "../../ui/Button";
import { words } from "../../wording/review";
import { words as shell } from "../../wording/shell";
import { useReviewed } from "../model/reviewed";
import { useTogether } from "../together/useTogether";

/** Opens the position on screen as a new room, with the user in the seat that they pick. */
export function PlayFromHere() {
  const { room, seq: position, view } = useTable();
  const ownSeat = useReviewed().replay.game.seat;
  const { run, busy, error } = useTask();
  const alone = view.players.length === 1;
  const [needsName] = useState(() => !alone && readStored("name") === undefined);
  const [name, setName] = useState("");
  const nameField = useRef<HTMLInputElement>(null);
  // A leader must not change the position behind the dialog.
  const { moveOnMyOwn } = useTogether();
  useEffect(() => moveOnMyOwn(), [moveOnMyOwn]);

  async function branch(seat: number) {
    if (needsName && !name.trim()) {
      nameField.current?.focus();
      throw new Error(shell.nameFirst);
    }
    const code = await createGame(gamePath(room.code, "branch", { position, seat }));
    if (needsName) session.login.rename(name.trim());
    if (alone) {
      // A game for one needs no name, and has nobody to wait for.
      session.navigation.enter(code, "start");
    }
    goTo(code);
  }

  if (view.outcome) return <p>{words.nothingLeftToPlay}</p>;
  return (
    <>
      <p>
        {words.playFromHereHelp(position)} {alone ? words.countsForNothing : words.pickSeat}
      </p>
      {needsName && <NameField ref={nameField} name={name} onChange={setName} />}
      {[...view.players.entries()].map(
        ([seat, { out }]) =>
          !out && (
            <Button
              key={seat}
              tone={seat === ownSeat ? "gold" : undefined}
              greyed={busy}
              onClick={() => run(() => branch(seat))}
            >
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
