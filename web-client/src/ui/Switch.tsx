import type { ReactNode } from "react";

interface SwitchProps {
  label: ReactNode;
  on: boolean;
  onChange(on: boolean): void;
  note?: string | false;
  disabled?: boolean;
}

export function Switch({ label, on, onChange, note, disabled }: SwitchProps) {
  return (
    <label className="setting-row">
      <span>
        {label} {note && <small className="hint">{note}</small>}
      </span>
      <input
        type="checkbox"
        className="switch"
        checked={on}
        disabled={disabled}
        onChange={({ target }) => onChange(target.checked)}
      />
    </label>
  );
}
