import { memo, useState } from "react";
import { at } from "../../board/geometry";
import { useTable } from "../../table/model/context";
import { FogBank } from "./art/terrain";
import { hexesOf } from "./sea";

const Bank = memo(function Bank({ hex, lifted }: { hex: string; lifted: boolean }) {
  return (
    <g transform={at(hex)}>
      <g className="fog-bank" data-fog={hex} data-lifted={lifted}>
        <FogBank mirrored={Number.parseInt(hex, 10) % 2 === 0} />
      </g>
    </g>
  );
});

/** A bank of fog stays in the page once its hex is known, so that it can be seen to lift, in a replay too. */
export function Fog() {
  const fog = hexesOf("fog", useTable());
  const [banks, setBanks] = useState(fog);
  if (fog.some((hex) => !banks.includes(hex))) setBanks([...new Set([...fog, ...banks])]);
  return banks.map((hex) => <Bank key={hex} hex={hex} lifted={!fog.includes(hex)} />);
}
