import { useEffect } from "react";
import { Undo } from "../../../art/glyphs";
import { Icon } from "../../../art/Icon";
import { City, Settlement } from "../../../art/pieces";
import { SendButton } from "../../../table/actions/SendButton";
import { CURRENT_SPOT } from "../../../table/board/Spots";
import { useActions, useDraft, useTable } from "../../../table/model/context";
import { paintOfSeat } from "../../../table/model/queries";
import { Who } from "../../../table/text/phrases";
import { IconButton } from "../../../ui/Button";
import { Dialog } from "../../../ui/Dialog";
import { focusOn } from "../../../ui/focus";
import { keyName, useShortcuts } from "../../../ui/hooks/useShortcut";
import { showToast } from "../../../ui/toasts";
import { words as common } from "../../../wording/table";
import { words as classic } from "../../classic/wording";
import { Missile, Thermonuclear } from "../art";
import { FloodWarning } from "../flood";
import { falloutAfter, threatsOf, type Warhead, warOf } from "../war";
import { words } from "../wording";
import { aimedIn, nextShot, unaimed } from "./salvo";

const { salvo } = words;
export const FIRE_KEY = "F";

/** Whose buildings these missiles put at risk, and what they would do to the climate. */
export function Threats({ shots }: { shots: readonly Warhead[] }) {
  const table = useTable();
  const { climate } = warOf(table);
  const threats = threatsOf(shots, table.view);
  const fallout = falloutAfter(shots, table.view);
  return (
    <span className="threats">
      {fallout >= climate.flood_at && <FloodWarning />}
      {threats.length === 0 ? salvo.noRisk : salvo.atRisk}
      {threats.map(({ seat, settlements, cities }) => (
        <span key={seat} className="named">
          <Who seat={seat} />
          {settlements.map((corner) => (
            <Icon key={corner} label={classic.settlement}>
              <Settlement paint={paintOfSeat(seat, table)} />
            </Icon>
          ))}
          {cities.map((corner) => (
            <Icon key={corner} label={classic.city}>
              <City paint={paintOfSeat(seat, table)} />
            </Icon>
          ))}
        </span>
      ))}
      {fallout === climate.wrath_at && <strong>{salvo.willAnger}</strong>}
    </span>
  );
}

/** Keeps the focus on the board while there is a missile to aim, and then moves it to the launch button. */
function AimingFocus({ allAimed }: { allAimed: boolean }) {
  // The focus is moved in a microtask, because the enclosing dialog takes it after its children's effects have run.
  useEffect(() => queueMicrotask(() => focusOn(allAimed ? ".salvo [data-tone=red]" : CURRENT_SPOT)), [allAimed]);
  return null;
}

/** Gathers taps on lit hexes into a salvo, shows what it threatens, and launches it. */
export function SalvoForm({ close }: { close(): void }) {
  const table = useTable();
  const { play, setDraft, pending } = useActions();
  const draft = useDraft();
  const shots = aimedIn(draft);
  const left = unaimed(draft, table);
  const thermonuclearNext = nextShot(draft, table) === "thermonuclear";
  const hasChoice = left.thermonuclear > 0 && left.nuclear + shots.length > 0;
  const missiles = shots.filter(({ kind }) => kind === "nuclear").length;
  const nothingAimed = shots.length === 0 && salvo.aimFirst;

  function launch() {
    const [first, ...more] = draft.moves;
    if (!first || pending) return showToast(nothingAimed || common.stillSending);
    close();
    play(first, ...more, { type: "end_salvo" });
  }
  useShortcuts({ [FIRE_KEY]: launch });

  return (
    <Dialog sheet docked className="card-form salvo" title={salvo.title(left.nuclear)} onClose={close}>
      <AimingFocus allAimed={left.nuclear + left.thermonuclear === 0} />
      <p className="form-text" data-alone aria-live="polite">
        <b>{salvo.title(left.nuclear)}.</b> {shots.length > 0 ? <Threats shots={shots} /> : salvo.help}
      </p>
      <div className="form-buttons">
        {hasChoice && (
          <IconButton
            art={Thermonuclear}
            label={words.thermonuclear.name}
            aria-pressed={thermonuclearNext}
            onClick={() => setDraft({ ...draft, nextType: thermonuclearNext ? undefined : "launch_thermonuclear" })}
          />
        )}
        <IconButton
          art={Undo}
          label={salvo.takeBack}
          whyNot={nothingAimed}
          onClick={() => setDraft({ ...draft, moves: draft.moves.slice(0, -1) })}
        />
        <SendButton
          tone="red"
          whyNot={nothingAimed}
          aria-keyshortcuts={keyName(FIRE_KEY)}
          title={keyName(FIRE_KEY)}
          onClick={launch}
        >
          <Icon art={Missile} /> {salvo.launch(missiles, missiles < shots.length)}
        </SendButton>
      </div>
    </Dialog>
  );
}
