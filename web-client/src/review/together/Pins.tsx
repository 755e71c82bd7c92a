import { paintOf } from "../../art/pieces";
import { at, pointOf } from "../../board/geometry";
import { cutToLength } from "../../browser/text";
import { PinMark } from "../../table/board/Pointers";
import { useTable } from "../../table/model/context";
import { placeInWords } from "../../table/text/phrases";
import { words } from "../../wording/table";
import type { ReviewPin } from "./sharedReview";
import { useSharedState } from "./useTogether";

const NAME_LENGTH = 8;

function shortened(name: string): string {
  const start = cutToLength(name, NAME_LENGTH);
  return start === name ? name : `${start.trimEnd()}…`;
}

/** It stands beside the pin's head, where a hex has no number, and towards the middle of the board. */
function PinName({ who, place }: ReviewPin) {
  const onLeft = pointOf(place).x > 0;
  return (
    <text
      className="pin-name"
      transform={at(place)}
      data-pointed={place}
      x={onLeft ? -46 : 46}
      y="-54"
      data-on-left={onLeft}
    >
      {shortened(who.name)}
    </text>
  );
}

/** A pin on each place that is being pointed at. It has a name, because spectators have no colour. */
export function Pins() {
  const { pins } = useSharedState();
  const keyOf = ({ who, place }: ReviewPin) => `${who.player} ${place}`;
  // The names lie underneath, so that none hides a neighbour's pin.
  return (
    <>
      {pins.map((pin) => (
        <PinName key={keyOf(pin)} {...pin} />
      ))}
      {pins.map((pin) => (
        <g key={keyOf(pin)} transform={at(pin.place)}>
          <PinMark paint={paintOf(pin.who.color)} />
        </g>
      ))}
    </>
  );
}

/** Tells a screen reader of each new pin. */
export function PinsInWords() {
  const table = useTable();
  const { pins } = useSharedState();
  return (
    <div className="visually-hidden" aria-live="polite">
      {pins.map(({ who, place }) => (
        <p key={`${who.player} ${place}`}>{words.pointsAt(who.name, placeInWords(place, table))}</p>
      ))}
    </div>
  );
}
