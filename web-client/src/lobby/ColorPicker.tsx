import { Icon } from "../art/Icon";
import { COLORS, Crest, paintOf } from "../art/pieces";
import { session } from "../net/useSession";
import type { Room } from "../protocol/types";
import { Button } from "../ui/Button";
import { words } from "../wording/shell";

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
