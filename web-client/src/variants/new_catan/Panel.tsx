import { useState } from "react";
import type { Benefit } from "../../protocol/generated";
import { useActions, useTable } from "../../table/model/context";
import { legalOf } from "../../table/model/moves";
import { StatChip } from "../../table/panels/Players";
import { Who } from "../../table/text/phrases";
import { Button } from "../../ui/Button";
import { BenefitDialog, StatusTag, TokenIcon } from "./Benefit";
import { benefits } from "./benefits";
import { colonyOf } from "./colony";
import { PointsForSale } from "./tokenArt";
import { words } from "./wording";

function ReliefSetting() {
  const table = useTable();
  const { play, explain } = useActions();
  const [change] = legalOf("set_relief_passing", table);
  return (
    <label className="relief-setting">
      <input
        type="checkbox"
        checked={colonyOf(table).relief_passes}
        aria-disabled={!change}
        onChange={() => (change ? play(change) : explain("set_relief_passing"))}
      />
      {words.passByItself}
    </label>
  );
}

/** Shows the player's benefits with their states, and then a short list of everyone else's. */
export function BenefitsPanel() {
  const table = useTable();
  const colony = colonyOf(table);
  const [shown, setShown] = useState<Benefit>();
  const heldBy = (seat: number | null) => colony.benefits.filter(({ owner }) => owner === seat);
  const mine = heldBy(table.seat);
  const others = [...table.view.players.keys()].filter((seat) => seat !== table.seat && heldBy(seat).length > 0);
  return (
    <div className="benefits">
      {mine.length === 0 && <p className="hint">{words.noneYet}</p>}
      <ul aria-label={words.mine}>
        {mine.map(({ benefit, status }) => (
          <li key={benefit}>
            <Button className="benefit-row" onClick={() => setShown(benefit)}>
              <TokenIcon benefit={benefit} /> <b>{benefits[benefit].name}</b> <StatusTag status={status} />
            </Button>
            {benefit === "relief_fund" && <ReliefSetting />}
          </li>
        ))}
      </ul>
      {others.map((seat) => (
        <div key={seat} className="benefits-of">
          <Who seat={seat} />
          {heldBy(seat).map(({ benefit, status }) => (
            <Button
              key={benefit}
              className="benefit-token"
              aria-label={`${benefits[benefit].name}: ${words.status[status]}`}
              title={benefits[benefit].name}
              data-status={status}
              onClick={() => setShown(benefit)}
            >
              <TokenIcon benefit={benefit} />
            </Button>
          ))}
        </div>
      ))}
      {shown && <BenefitDialog benefit={shown} close={() => setShown(undefined)} />}
    </div>
  );
}

export function BoughtPoints({ seat }: { seat: number }) {
  const bought = colonyOf(useTable()).points_bought[seat];
  return bought ? <StatChip name={words.specialPoints.name} art={PointsForSale} value={bought} /> : null;
}
