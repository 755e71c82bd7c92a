import "./daily.css";
import { useState } from "react";
import { Tick } from "../art/glyphs";
import { Icon } from "../art/Icon";
import { useMyRooms } from "../home/useMyRooms";
import { useSession } from "../net/useSession";
import { TableNudge } from "../notices/Nudge";
import { isDaily } from "../protocol/daily";
import type { Room } from "../protocol/types";
import { roomHash } from "../routes/rooms";
import { isStillIn } from "../social/roles";
import { useTable } from "../table/model/context";
import { answerOf, awaitsMyAnswer, offersInSight } from "../table/model/offers";
import { isMyMove } from "../table/model/queries";
import type { Table } from "../table/model/types";
import { Button } from "../ui/Button";
import { words } from "../wording/daily";
import { mayPlanDiscard } from "./mayPlanDiscard";
import { DiscardPlanDialog } from "./onDemand";

function isPerson(seat: number, { room }: Table): boolean {
  return room.seats[seat]?.kind === "person" && !room.seats[seat].stand_in;
}

/** Whether a person has yet to answer an offer of the player's. */
function myOfferWaits(table: Table): boolean {
  return table.view.offers.some(
    (offer) =>
      offer.maker === table.seat &&
      offer.to.some((seat) => isPerson(seat, table) && answerOf(offer, seat, table) === "thinking"),
  );
}

/** Leads to another game that waits for the player, if there is one. */
function NextGame({ room }: { room: Room }) {
  const next = useMyRooms().find(({ code, my_turn, offer }) => (my_turn || offer) && code !== room.code);
  if (!next) return null;
  return (
    <a className="button" data-tone="gold" href={roomHash(next.code)}>
      {words.nextGame}
    </a>
  );
}

/** What the game is waiting for from other people, if the player need not stay meanwhile. */
function whatWaits(table: Table): "offer" | "game" | undefined {
  if (table.paused || offersInSight(table).some((offer) => awaitsMyAnswer(offer, table))) return undefined;
  if (isMyMove(table)) return myOfferWaits(table) ? "offer" : undefined;
  // Bots move within seconds, and their moves are worth watching.
  return table.view.waiting.some((seat) => isPerson(seat, table)) ? "game" : undefined;
}

/** Tells the player of a daily game that they may go. Its dialogs stay open when someone moves. */
export function MayLeave() {
  const table = useTable();
  const { room, game } = useSession();
  const [isPlanning, setPlanning] = useState(false);
  if (!room || !isDaily(room) || !isStillIn(room, game)) return null;

  const waits = whatWaits(table);
  return (
    <>
      <TableNudge room={room} isTimely={waits === "game"} />
      {waits && (
        <div className="may-leave paper" role="note">
          <p>{waits === "game" ? words.mayClose : words.offerWaits}</p>
          {waits === "game" && mayPlanDiscard(room, game) && (
            <Button className="button on-a-seven" onClick={() => setPlanning(true)}>
              {room.discard_plan && <Icon art={Tick} />} {words.discard.title}
            </Button>
          )}
          {waits === "game" && <NextGame room={room} />}
        </div>
      )}
      {isPlanning && <DiscardPlanDialog room={room} close={() => setPlanning(false)} />}
    </>
  );
}
