import { use, useState } from "react";
import { Hourglass } from "../art/cards";
import { Again, Bot, Flag, Pause, People } from "../art/glyphs";
import { ResourceCards } from "../art/goods";
import { Icon } from "../art/Icon";
import { mayPlanDiscard } from "../daily/mayPlanDiscard";
import { DiscardPlanDialog } from "../daily/onDemand";
import { PlayAgainContext } from "../daily/playback/useCatchUp";
import { LeagueLink } from "../leagues/LeagueLink";
import { session, useSession } from "../net/useSession";
import type { ClientMessage } from "../protocol/generated";
import { OtherDevice } from "../share/OtherDevice";
import { Button } from "../ui/Button";
import { Confirmation } from "../ui/Confirmation";
import { words as daily } from "../wording/daily";
import { words } from "../wording/social";
import { BotPaceDialog } from "./BotPaceDialog";
import { OccasionDialog } from "./OccasionDialog";
import { PeopleDialog } from "./PeopleDialog";
import { hasBots, isHost, isStillIn } from "./roles";

/** The room's items in the table's menu. `close` closes that menu. */
export function TableMenuItems({ close }: { close(): void }) {
  const { room, game } = useSession();
  const [page, setPage] = useState<"people" | "occasion" | "discard" | "pace" | "abandon">();
  const playAgain = use(PlayAgainContext);
  if (!room) return null;
  const stillIn = isStillIn(room, game);

  function sendAndClose(message: ClientMessage) {
    session.send(message);
    close();
  }

  return (
    <>
      <Button onClick={() => setPage("people")}>
        <Icon art={People} /> {words.people}
      </Button>
      {playAgain && (
        <Button
          onClick={() => {
            close();
            playAgain();
          }}
        >
          <Icon art={Again} /> {daily.playback.again}
        </Button>
      )}
      {mayPlanDiscard(room, game) && (
        <Button onClick={() => setPage("discard")}>
          <Icon art={ResourceCards} /> {daily.discard.title}
        </Button>
      )}
      {isHost(room) && room.status === "playing" && (
        <Button onClick={() => setPage("occasion")}>
          <Icon art={Hourglass} /> {words.timerAndName}
        </Button>
      )}
      {isHost(room) && room.status === "playing" && hasBots(room) && (
        <Button onClick={() => setPage("pace")}>
          <Icon art={Bot} /> {words.setting.bot_pace.label}
        </Button>
      )}
      {stillIn && room.paused_by === undefined && (
        <Button onClick={() => sendAndClose({ type: "pause", paused: true })}>
          <Icon art={Pause} /> {words.pause}
        </Button>
      )}
      {stillIn && (
        <Button onClick={() => setPage("abandon")}>
          <Icon art={Flag} /> {words.abandon}
        </Button>
      )}
      <OtherDevice />
      <LeagueLink />

      {page === "people" && <PeopleDialog room={room} close={close} />}
      {page === "occasion" && <OccasionDialog room={room} close={close} />}
      {page === "discard" && <DiscardPlanDialog room={room} close={close} />}
      {page === "pace" && <BotPaceDialog room={room} close={close} />}
      {page === "abandon" && (
        <Confirmation
          title={words.abandonTitle}
          yes={words.abandon}
          no={words.playOn}
          onConfirm={() => sendAndClose({ type: "vote_abandon", agree: true })}
          onClose={close}
        >
          <p>{words.abandonHelp}</p>
        </Confirmation>
      )}
    </>
  );
}
