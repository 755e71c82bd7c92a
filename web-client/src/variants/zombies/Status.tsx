import { Icon } from "../../art/Icon";
import { useTable } from "../../table/model/context";
import { useCompact } from "../../ui/hooks/useMedia";
import { Claws, Head } from "./art";
import { outlookOf } from "./outlook";
import { Payment } from "./Payment";
import { words } from "./wording";

const FEW_CLEAR = 3;

function Outbreak() {
  const table = useTable();
  const { clear, hordes, damage, attacks } = outlookOf(table);
  const mine = table.seat === null || table.me?.out || table.view.outcome ? undefined : damage[table.seat];
  return (
    <p className="outbreak paper">
      <span data-danger={clear.length <= FEW_CLEAR}>
        <Icon art={Head} />
        <span className="outbreak-meter" aria-hidden>
          <span style={{ flexGrow: hordes.length }} />
          <span style={{ flexGrow: clear.length }} />
        </span>
        {words.clear(clear.length)}
      </span>
      {(!attacks || mine !== undefined) && (
        <span data-danger={attacks && mine !== 0}>
          <Icon art={Claws} />
          {attacks ? words.sevenCostsMe(mine ?? 0) : words.noAttacksYet}
        </span>
      )}
    </p>
  );
}

export function SevenCosts({ seat }: { seat: number }) {
  const table = useTable();
  const { damage, attacks } = outlookOf(table);
  const compact = useCompact();
  const cost = damage[seat] ?? 0;
  if (!attacks || table.view.players[seat]?.out) return null;
  return (
    <span className="stat seven-costs" role="img" aria-label={words.sevenCosts(cost)} data-danger={cost > 0}>
      <Icon art={Claws} />
      {compact ? cost : words.sevenCosts(cost)}
    </span>
  );
}

export function Status() {
  const { view, seat } = useTable();
  const paying = view.step?.type === "pay_damage" && view.step.seat === seat ? view.step : undefined;
  return (
    <>
      <Outbreak />
      {paying && <Payment owed={paying.owed} />}
    </>
  );
}
