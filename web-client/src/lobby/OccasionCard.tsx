import { DailyFields } from "../daily/DailyFields";
import { LeagueField } from "../leagues/LeagueField";
import { isDaily } from "../protocol/daily";
import type { Room } from "../protocol/types";
import { GameNameField } from "../social/GameNameField";
import { isHost, mayConfigure } from "../social/roles";
import { words } from "../wording/social";
import { remember } from "./model/remembered";
import type { SetupEditor } from "./model/useSetup";

/** The lobby's card for the daily timer, the game's name and its league. */
export function OccasionCard({ room, editor }: { room: Room; editor: SetupEditor }) {
  if (!isHost(room) && !isDaily(room) && !room.league) return null;
  return (
    <section className="paper lobby-card occasion" aria-label={words.thisGame}>
      <DailyFields
        room={room}
        onChange={(change) => remember(editor.game, "settings", change)}
        chooseOptions={mayConfigure(room) ? editor.chooseOptions : undefined}
      />
      <div className="stack">
        {isHost(room) && <GameNameField room={room} />}
        <LeagueField room={room} />
      </div>
    </section>
  );
}
