import { useDraft, useTable } from "../../../../table/model/context";
import type { FormProps } from "../../../../table/model/types";
import { Named, place } from "../../../../table/text/phrases";
import { Dialog } from "../../../../ui/Dialog";
import { tracks } from "../../looks";
import { holdingsOf } from "../../realm";
import type { MoveOf } from "../legal";
import { words } from "../wording";
import { FinishButton } from "./FinishButton";

/** A button for each track. Where a level wins a metropolis and several cities could take it, one is tapped first. */
export function CraneForm({ moves, close }: FormProps<MoveOf<"play_crane">>) {
  const table = useTable();
  const city = useDraft().places?.[0];
  const { name, help } = words.cards.crane;
  return (
    <Dialog sheet docked title={name} className="card-form" onClose={close}>
      <p className="form-text" data-alone aria-live="polite">
        <b>{name}.</b> {city ? words.metropolisAt(place(city)) : help}
      </p>
      <div className="form-buttons" data-layout="many">
        {holdingsOf(table.seat, table)?.tracks.map(({ track, level, cannot_improve: hindrance }) => {
          const ways = moves.filter((move) => move.track === track);
          const chosen = ways.length === 1 ? ways[0] : ways.find(({ corner }) => corner === city);
          const whyNone = hindrance ? words.cannotImprove : words.cannotAfford;
          return (
            <FinishButton
              key={track}
              className="button choice"
              move={chosen}
              missing={ways.length > 0 ? words.pickCity : whyNone}
              done={close}
            >
              <Named look={tracks[track]} /> {!hindrance && <small>{words.level(level + 1)}</small>}
            </FinishButton>
          );
        })}
      </div>
    </Dialog>
  );
}
