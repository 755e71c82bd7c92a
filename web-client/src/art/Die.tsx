import { memo } from "react";
import type { Dice as Roll } from "../protocol/generated";
import { Icon, INK, Transform } from "./Icon";

// biome-ignore format: a table
const PIPS = [
  "M0 0h.1",
  "M-9 9h.1M9-9h.1",
  "M-10 10h.1M0 0h.1M10-10h.1",
  "M-9-9h.1M9-9h.1M-9 9h.1M9 9h.1",
  "M-10-10h.1M10-10h.1M0 0h.1M-10 10h.1M10 10h.1",
  "M-9-11h.1M9-11h.1M-9 0h.1M9 0h.1M-9 11h.1M9 11h.1",
];

interface DieProps {
  value: number;
  red?: boolean;
  yellow?: boolean;
}

export function DieFace({ value, red, yellow }: DieProps) {
  const fill = red ? "#dc3f30" : yellow ? "#ffd84d" : "#fffdf5";
  return (
    <>
      <rect x="-21" y="-21" width="42" height="42" rx="9" fill={fill} strokeWidth="2.6" />
      <path d={PIPS[value - 1]} stroke={red ? "#fff" : INK} strokeWidth="8" />
    </>
  );
}

export const Die = memo(function Die(props: DieProps) {
  return (
    <Icon label={String(props.value)}>
      <DieFace {...props} />
    </Icon>
  );
});

export function DicePair({ dice }: { dice?: Roll }) {
  return (
    <>
      <Die value={dice?.first ?? 0} />
      <Die value={dice?.second ?? 0} red />
    </>
  );
}

export function Dice() {
  return (
    <>
      <Transform x={9} y={-7} scale={0.58} turn={16}>
        <DieFace value={3} red />
      </Transform>
      <Transform x={-8} y={7} scale={0.62} turn={-12}>
        <DieFace value={5} />
      </Transform>
    </>
  );
}
