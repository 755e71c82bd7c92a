import { Minus, Plus } from "../art/glyphs";
import { words } from "../wording/shell";
import { words as table } from "../wording/table";
import { IconButton } from "./Button";

interface StepperProps {
  label: string;
  value: number;
  min: number;
  max: number;
  onChange(value: number): void;
}

export function Stepper({ label, value, min, max, onChange }: StepperProps) {
  return (
    <span className="stepper">
      <IconButton
        art={Minus}
        label={words.less(label)}
        repeats
        whyNot={value <= min && table.atLeast(min)}
        onClick={() => onChange(value - 1)}
      />
      <output aria-label={label}>{value}</output>
      <IconButton
        art={Plus}
        label={words.more(label)}
        repeats
        whyNot={value >= max && table.atMost(max)}
        onClick={() => onChange(value + 1)}
      />
    </span>
  );
}
