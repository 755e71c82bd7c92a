import type { ReactNode } from "react";
import { Cross, Crown, Question, Up } from "../art/glyphs";
import { Icon } from "../art/Icon";
import { paintOf, paintStyle, Settlement } from "../art/pieces";
import { session, useSession } from "../net/useSession";
import { isDaily } from "../protocol/daily";
import type { Room, RoomSeat } from "../protocol/types";
import { Names } from "../social/Names";
import { absentSeats, askableSeats, isHost, seatAskedFor, seatsOnOffer } from "../social/roles";
import { Button, IconButton } from "../ui/Button";
import { levelName, words } from "../wording/shell";
import { words as social } from "../wording/social";
import { Profile } from "./Profile";

interface SeatProps {
  room: Room;
  seat: RoomSeat;
  index: number;
}

function tagsOf({ room, seat, index }: SeatProps): string[] {
  return [
    index === room.seat && words.you,
    index === room.host && words.host,
    index === room.preview?.turn.seat && !room.settings.draw_order && words.first,
    seat.kind === "person" && (!seat.connected || seat.away) && !isDaily(room) && words.away,
    seat.kind === "bot" && seat.level && words.bot(levelName(seat.level)),
    seat.stand_in && social.standIn,
  ].filter((tag) => typeof tag === "string");
}

function Occupant(props: SeatProps) {
  const { color, name } = props.seat;
  return (
    <>
      <Icon label={words.colors[color]}>
        <Settlement paint={paintOf(color)} />
      </Icon>
      <span className="seat-who">
        <bdi className="seat-name">{name}</bdi>
        {tagsOf(props).map((tag) => (
          <span key={tag} className="tag">
            {tag}
          </span>
        ))}
      </span>
    </>
  );
}

function HostTools({ room, seat, index }: SeatProps) {
  const inLobby = room.status === "lobby";
  const isOut = useSession().game?.view.players[index]?.out;
  const other = index !== room.seat;

  function moveUp() {
    const order = room.seats.map((_, place) => place);
    order.splice(index - 1, 2, index, index - 1);
    if (room.settings.draw_order) session.send({ type: "change_settings", draw_order: false });
    session.send({ type: "order_seats", order });
  }

  return (
    <>
      {other && seat.kind === "person" && seat.connected && !seat.away && !isOut && (
        <IconButton
          art={Crown}
          label={words.makeHost(seat.name)}
          onClick={() => session.send({ type: "make_host", seat: index })}
        />
      )}
      {inLobby && other && (
        <IconButton
          art={Cross}
          label={words.remove(seat.name)}
          onClick={() => session.send({ type: "clear_seat", seat: index })}
        />
      )}
      {inLobby && (
        <IconButton
          art={Up}
          label={words.moveUp(seat.name)}
          greyed={index === 0}
          onClick={() => index > 0 && moveUp()}
        />
      )}
    </>
  );
}

interface SeatsProps {
  room: Room;
  /** Goes into the first free seat. */
  addBot?: ReactNode;
  onAsk?(): void;
}

/** Lists who sits where, with the buttons that the user may press, both before and during the game. */
export function Seats({ room, addBot, onAsk }: SeatsProps) {
  const { game } = useSession();
  const nextFree = room.seats.findIndex(({ kind }) => kind === "empty");
  const onOffer = seatsOnOffer(room, game);
  const absent = absentSeats(room, game);
  const askable = askableSeats(room, game);

  function ask(seat: number) {
    session.send({ type: "ask_seat", seat });
    onAsk?.();
  }

  // The key is the seat's colour, so that the focus follows a seat that is moved. My own colour may change under me.
  return (
    <ol className="seats" aria-label={words.seats}>
      {room.seats.map((seat, index) => {
        const empty = seat.kind === "empty";
        return (
          <li
            key={index === room.seat ? "mine" : seat.color}
            className={empty ? "seat empty" : "seat"}
            style={paintStyle(paintOf(seat.color))}
          >
            {empty ? <span className="seat-who hint">{words.emptySeat}</span> : <Occupant {...{ room, seat, index }} />}
            {index === nextFree && addBot}
            {index === room.seat && room.status === "lobby" && <Profile room={room} />}
            {absent.includes(index) && (
              <Button
                aria-label={social.handSeatToBot(seat.name)}
                onClick={() => session.send({ type: "hand_to_bot", seat: index })}
              >
                {social.handToBot}
              </Button>
            )}
            {askable.includes(index) && (
              <IconButton
                art={Question}
                label={social.askStillHereOf(seat.name)}
                onClick={() => session.send({ type: "ask_still_here", seat: index })}
              />
            )}
            {isHost(room) && !empty && <HostTools {...{ room, seat, index }} />}
            {onOffer.includes(index) && (
              <Button
                aria-label={empty ? undefined : social.takeSeatOf(seat.name)}
                aria-pressed={index === seatAskedFor(room)}
                onClick={() => ask(index)}
              >
                {social.takeSeat}
              </Button>
            )}
          </li>
        );
      })}
    </ol>
  );
}

export function Watchers({ room: { watchers } }: { room: Room }) {
  if (watchers.length === 0) return null;
  return (
    <p className="watchers">
      <b>{social.watchers}</b> <Names of={watchers} />
    </p>
  );
}
