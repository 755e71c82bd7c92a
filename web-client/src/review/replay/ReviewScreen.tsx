import "../../table/table.css";
import "./replay.css";
import { useMemo, useState } from "react";
import { session } from "../../net/useSession";
import { addressInHash } from "../../routes/review";
import { Flights } from "../../table/cards/Flights";
import { type Actions, ActionsContext, TableContext } from "../../table/model/context";
import { useMedia } from "../../ui/hooks/useMedia";
import { words } from "../../wording/review";
import { PlayheadContext, useReviewed } from "../model/reviewed";
import { TalkButtons, TalkPanel } from "../together/Talk";
import { useSharedControls } from "../together/useSharedControls";
import { TogetherContext } from "../together/useTogether";
import { Controls } from "./Controls";
import { commandsOf, useKeys } from "./commands";
import { Panels, ROOMY } from "./Panels";
import { Stage } from "./Stage";
import { TopBar, type Viewpoint } from "./TopBar";
import { useAddress } from "./useAddress";
import { usePlayhead } from "./usePlayhead";

/** Nothing is legal in the past, so the table's parts call only `point`. */
const ACTIONS: Actions = {
  send() {},
  undo() {},
  explain() {},
  point: (place) => session.send({ type: "point_in_review", place }),
  refuseOffers() {},
  downloadRecord() {},
  play() {},
  start() {},
  complete() {},
  pickUp() {},
  setDraft() {},
  closeForm() {},
};

export function ReviewScreen(props: { viewpoint: Viewpoint }) {
  const { replay, timeline, tableAt } = useReviewed();
  const ownPlayhead = usePlayhead(timeline, addressInHash(location.hash)?.move);
  const { playhead, viewpoint, tab, together } = useSharedControls(replay.game, ownPlayhead, props.viewpoint);
  const { position, stepped } = playhead;
  const table = useMemo(
    () => ({ ...tableAt(position), joinedAt: stepped ? position - 1 : position }),
    [tableAt, position, stepped],
  );

  useAddress({ code: replay.game.code, move: position, seat: viewpoint.seat, together: together.joined }, (address) => {
    if (address.together) return together.join();
    playhead.goTo(address.move ?? timeline.last);
    viewpoint.choose(address.seat);
  });

  const roomy = useMedia(ROOMY);
  const talk = together.joined ? (roomy ? "panel" : "buttons") : undefined;

  const over = replay.game.finished_at !== undefined;
  const [advising, setAdvising] = useState(over && roomy);
  const toggleAdvice = () => setAdvising(!advising);
  const steps = commandsOf(playhead, timeline);
  const commands = [...Object.values(steps), ...(over ? [{ label: words.askBot, key: "b", run: toggleAdvice }] : [])];
  useKeys(commands);

  return (
    <TableContext value={table}>
      <ActionsContext value={ACTIONS}>
        <PlayheadContext value={playhead}>
          <TogetherContext value={together}>
            <main
              data-talk={talk}
              className="review sea"
              style={table.variant.theme}
              data-seq={position}
              aria-busy={!viewpoint.loaded}
            >
              <TopBar viewpoint={viewpoint} commands={commands} />
              <Stage
                advising={advising}
                toggleAdvice={over ? toggleAdvice : undefined}
                tools={talk === "buttons" && <TalkButtons />}
              />
              <Controls commands={steps} />
              <Panels advise={() => setAdvising(true)} tab={tab} />
              {talk === "panel" && <TalkPanel />}
              <Flights />
            </main>
          </TogetherContext>
        </PlayheadContext>
      </ActionsContext>
    </TableContext>
  );
}
