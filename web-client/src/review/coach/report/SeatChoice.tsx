import { Dice } from "../../../art/Die";
import { Bulb } from "../../../art/glyphs";
import { Icon } from "../../../art/Icon";
import type { SeatReport } from "../../../protocol/generated";
import { reportHash } from "../../../routes/report";
import { Who } from "../../../table/text/phrases";
import { useReviewed } from "../../model/reviewed";
import { asChange } from "../figures";
import { words } from "../wording";

interface SeatChoiceProps {
  chosen: number;
  reports: readonly SeatReport[];
  /** A team shares its luck, so that is not compared. */
  team: boolean;
}

/** Every player's two figures, the user's first. Each leads to that player's report. */
export function SeatChoice({ chosen, reports, team }: SeatChoiceProps) {
  const { code, seat: mine } = useReviewed().replay.game;
  const seats = [...reports.entries()].sort(([one], [other]) => Number(other === mine) - Number(one === mine));
  return (
    <nav className="report-seats" aria-label={words.players}>
      {seats.map(([seat, { luck, cost }]) => (
        <a key={seat} className="paper" href={reportHash(code, seat)} aria-current={seat === chosen && "page"}>
          <Who seat={seat} />
          <span className="report-seat-figures">
            {!team && (
              <span>
                <Icon art={Dice} label={words.luck} /> {asChange(luck)}
              </span>
            )}
            <span>
              <Icon art={Bulb} label={words.decisions} /> {asChange(-cost)}
            </span>
          </span>
        </a>
      ))}
    </nav>
  );
}
