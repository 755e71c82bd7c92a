import { DieFace } from "../../art/Die";
import { Transform } from "../../art/Icon";
import { at, hexPath } from "../../board/geometry";
import { Tile } from "../../board/Island";
import type { Event } from "../../protocol/generated";
import { useTable } from "../../table/model/context";
import { sinceLastRoll } from "../classic/specialRules";
import { ruin } from "./art";
import { devastationOf, lastRaid, threatened } from "./raid";
import { words } from "./wording";

/** The destroyed hexes, and a ring round the one that may be next. */
function Ruins() {
  const table = useTable();
  const raid = lastRaid(table);
  const justLeft =
    raid && raid.seq > table.joinedAt ? raid.steps.find((step) => step.type === "robber_departed") : undefined;
  const next = threatened(table);
  return (
    <>
      {devastationOf(table).destroyed.map((hex) => (
        <g key={hex} className="ruin" data-burning={hex === justLeft?.hex}>
          <title>{words.destroyedHex}</title>
          <Tile hex={hex} look={ruin} />
          {hex === justLeft?.hex && <path className="flames" transform={at(hex)} d={hexPath(90)} />}
        </g>
      ))}
      {next && <path key={next} className="threatened" transform={at(next)} d={hexPath(86)} />}
    </>
  );
}

function Throw({ hex, step, dice, verdict }: { hex: string; step: string; dice: number[]; verdict: string }) {
  const [first = 0, second] = dice;
  return (
    <g transform={`${at(hex)} translate(0 -42)`}>
      <g className="raid-throw" data-step={step}>
        <rect x="-64" y="-35" width="128" height="70" rx="24" />
        <Transform x={second ? -19 : 0} y={-13} scale={0.82}>
          <DieFace value={first} />
        </Transform>
        {second && (
          <Transform x={19} y={-13} scale={0.82}>
            <DieFace value={second} red />
          </Transform>
        )}
        <text y="26">{verdict}</text>
      </g>
    </g>
  );
}

function throwOf(event: Event) {
  if (event.type === "robber_rolled") {
    const { dice, from, to } = event;
    return { hex: to, step: "roam", dice: [dice.first, dice.second], verdict: from === to ? words.stays : words.lands };
  }
  if (event.type !== "robber_departed") return undefined;
  const step = event.destroyed ? "destroyed" : "spared";
  return { hex: event.hex, step, dice: [event.die], verdict: words[step] };
}

/** The robber's dice of this turn, one throw after the other, each over the hex that it decided. */
function RaidDice() {
  const table = useTable();
  const raid = lastRaid(table);
  return sinceLastRoll(table).map(({ event, key, fresh }) => {
    const thrown = raid?.steps.includes(event) && throwOf(event);
    return (
      thrown && (
        <g key={key} className="raid" data-fresh={fresh}>
          <Throw {...thrown} />
        </g>
      )
    );
  });
}

export function Marks() {
  return (
    <>
      <Ruins />
      <RaidDice />
    </>
  );
}
