import { Hourglass } from "../../art/cards";
import { Tick } from "../../art/glyphs";
import { Icon } from "../../art/Icon";
import { Button } from "../../ui/Button";
import { words } from "../../wording/switches";
import { useActions, useTable } from "../model/context";

/** Lets the server pass for the player in the special building phase. It stays in sight while it is on. */
export function SkipBuilding() {
  const { room, view, me } = useTable();
  const { skipBuilding } = useActions();
  const on = room.skipping_building ?? false;
  const inPhase = view.step?.type === "act" && view.step.moment === "special_phase";
  if (!skipBuilding || !me || me.out || view.outcome || !(on || inPhase)) return null;
  return (
    <Button className="button skip-building" aria-pressed={on} onClick={() => skipBuilding(!on)}>
      <Icon art={on ? Tick : Hourglass} />
      {on ? words.skippingBuilding : words.skipBuilding}
    </Button>
  );
}
