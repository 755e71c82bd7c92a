import { Icon } from "../../art/Icon";
import { useTable } from "../../table/model/context";
import { Place } from "../../table/text/phrases";
import { sentenceOf } from "../../table/text/sentences";
import { RuinedHex, SoundHex } from "./art";
import { devastationOf, lastRaid, threatened } from "./raid";
import { words } from "./wording";

/** The turn, and the count of destroyed hexes. */
export function RuinMeter() {
  const table = useTable();
  const { destroyed, limit } = devastationOf(table);
  const slots = Array.from({ length: limit }, (_, slot) => slot);
  return (
    <p className="ruin-meter paper" data-last={destroyed.length + 1 >= limit}>
      <b>{words.turn(table.view.turn.number)}</b>
      <span className="ruin-slots">
        {slots.map((slot) => (
          <Icon key={slot} art={slot < destroyed.length ? RuinedHex : SoundHex} />
        ))}
      </span>
      <span className="ruin-count">{words.count(destroyed.length, limit)}</span>
    </p>
  );
}

export function RaidSteps() {
  const table = useTable();
  const raid = lastRaid(table);
  if (!raid) return null;
  return (
    <ol key={raid.seq} className="raid-steps" aria-label={words.lastRaid} data-fresh={raid.seq > table.joinedAt}>
      {raid.steps.map((step) => (
        <li key={step.type}>
          <span>{sentenceOf(step, table)}</span>
        </li>
      ))}
    </ol>
  );
}

export function RobberPanel() {
  const hex = threatened(useTable());
  return (
    <>
      <p className="hint">{hex ? words.threat(<Place at={hex} />) : words.noThreat}</p>
      <RaidSteps />
    </>
  );
}
