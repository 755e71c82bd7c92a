import { Again } from "../art/glyphs";
import { Icon } from "../art/Icon";
import { session, useSession } from "../net/useSession";
import { Button } from "../ui/Button";
import { words } from "../wording/social";

/** A spectator cannot open a rematch, but can follow the table to one. */
export function Rematch() {
  const { room } = useSession();
  if (!room || (room.seat === null && !room.rematch)) return null;
  const offer = room.rematch ? words.joinRematch : words.rematch;
  return (
    <Button tone={room.rematch ? "green" : "gold"} onClick={() => session.navigation.rematch()}>
      <Icon art={Again} /> {room.seats.length === 1 ? words.playAgain : offer}
    </Button>
  );
}
