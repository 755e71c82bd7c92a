import "../../table/table.css";
import "./replay.css";
import { useMemo, useState } from "react";
import { addressInHash } from "../../routes/review";
import { Flights } from "../../table/cards/Flights";
import { type Actions, ActionsContext, TableContext } from "../../table/model/context";
import { words } from "../../wording/review";
import { Controls } from "./Controls";
import { commandsOf, useKeys } from "./commands";
import { Panels, ROOMY } from "./Panels";
import { PlayheadContext, useReviewed } from "./reviewed";
import { Stage } from "./Stage";
import { TopBar, type Viewpoint } from "./TopBar";
import { useAddress } from "./useAddress";
import { usePlayhead } from "./usePlayhead";

/** Nothing is legal in the past, so the table's parts never call these. */
const NO_ACTIONS: Actions = {
  send() {},
  undo() {},
  explain() {},
  point() {},
  refuseOffers() {},
  downloadRecord() {},
  play() {},
  start() {},
  complete() {},
  pickUp() {},
  setDraft() {},
  closeForm() {},
};

export function ReviewScreen({ viewpoint }: { viewpoint: Viewpoint }) {
  const { replay, timeline, tableAt } = useReviewed();
  const playhead = usePlayhead(timeline, addressInHash(location.hash)?.move);
  const { position, stepped } = playhead;
  const table = useMemo(
    () => ({ ...tableAt(position), joinedAt: stepped ? position - 1 : position }),
    [tableAt, position, stepped],
  );

  useAddress({ code: replay.game.code, move: position, seat: viewpoint.seat }, ({ move = timeline.last, seat }) => {
    playhead.goTo(move);
    viewpoint.choose(seat);
  });

  const over = replay.game.finished_at !== undefined;
  const [advising, setAdvising] = useState(() => over && matchMedia(ROOMY).matches);
  const toggleAdvice = () => setAdvising(!advising);
  const steps = commandsOf(playhead, timeline);
  const commands = [...Object.values(steps), ...(over ? [{ label: words.askBot, key: "b", run: toggleAdvice }] : [])];
  useKeys(commands);

  return (
    <TableContext value={table}>
      <ActionsContext value={NO_ACTIONS}>
        <PlayheadContext value={playhead}>
          <main className="review sea" style={table.variant.theme} data-seq={position} aria-busy={!viewpoint.loaded}>
            <TopBar viewpoint={viewpoint} commands={commands} />
            <Stage advising={advising} toggleAdvice={over ? toggleAdvice : undefined} />
            <Controls commands={steps} />
            <Panels advise={() => setAdvising(true)} />
            <Flights />
          </main>
        </PlayheadContext>
      </ActionsContext>
    </TableContext>
  );
}
