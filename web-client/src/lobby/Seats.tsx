import { useState } from "react";
import { Bot, Cross } from "../art/glyphs";
import { Icon } from "../art/Icon";
import { COLORS, Crest, paintOf, paintStyle, Settlement } from "../art/pieces";
import { session } from "../net/useSession";
import type { Room, RoomSeat } from "../protocol/types";
import { Button, IconButton } from "../ui/Button";
import { levelName, words } from "../wording/shell";

function AddBot({ levels }: { levels: readonly string[] }) {
  const [level, setLevel] = useState(levels.find((name) => name === "normal") ?? levels[0]);
  if (!level) return null;
  return (
    <>
      <select
        className="field"
        aria-label={words.botLevel}
        value={level}
        onChange={(event) => setLevel(event.target.value)}
      >
        {levels.map((name) => (
          <option key={name} value={name}>
            {levelName(name)}
          </option>
        ))}
      </select>
      <Button repeats onClick={() => session.send({ type: "add_bot", level })}>
        <Icon art={Bot} /> {words.addBot}
      </Button>
    </>
  );
}

function tagsOf(room: Room, seat: RoomSeat, index: number): string[] {
  return [
    index === room.seat && words.you,
    index === room.host && words.host,
    seat.level && words.bot(levelName(seat.level)),
    seat.kind === "person" && !seat.connected && words.away,
  ].filter((tag) => typeof tag === "string");
}

export function Seats({ room, levels, hosting }: { room: Room; levels: readonly string[]; hosting: boolean }) {
  const nextFree = room.seats.findIndex(({ kind }) => kind === "empty");
  return (
    <ol className="seats" aria-label={words.seats}>
      {[...room.seats.entries()].map(([index, seat]) =>
        seat.kind === "empty" ? (
          <li key={index} className="seat empty">
            <span className="seat-name hint">{words.emptySeat}</span>
            {hosting && index === nextFree && <AddBot levels={levels} />}
          </li>
        ) : (
          <li key={index} className="seat" style={paintStyle(paintOf(seat.color))}>
            <Icon label={words.colors[seat.color]}>
              <Settlement paint={paintOf(seat.color)} />
            </Icon>
            <bdi className="seat-name">{seat.name}</bdi>
            {tagsOf(room, seat, index).map((tag) => (
              <span key={tag} className="tag">
                {tag}
              </span>
            ))}
            {hosting && index !== room.seat && (
              <IconButton
                art={Cross}
                label={words.remove(seat.name)}
                onClick={() => session.send({ type: "clear_seat", seat: index })}
              />
            )}
          </li>
        ),
      )}
    </ol>
  );
}

export function ColorPicker({ room }: { room: Room }) {
  return (
    <fieldset className="colors" aria-label={words.yourColor}>
      <b>{words.yourColor}</b>
      {COLORS.map((color) => {
        const owner = room.seats.findIndex((seat) => seat.kind !== "empty" && seat.color === color);
        return (
          <Button
            key={color}
            className="swatch"
            aria-label={words.colors[color]}
            aria-pressed={owner === room.seat}
            greyed={owner !== room.seat && room.seats[owner]?.kind === "person"}
            onClick={() => session.send({ type: "set_color", color })}
          >
            <Icon>
              <Crest paint={paintOf(color)} />
            </Icon>
          </Button>
        );
      })}
    </fieldset>
  );
}
