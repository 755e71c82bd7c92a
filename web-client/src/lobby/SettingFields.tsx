import type { Setting, SettingValue } from "../protocol/catalog";
import type { Options } from "../protocol/types";
import { Stepper } from "../ui/Stepper";
import { words } from "../wording/shell";

interface ControlProps {
  setting: Setting;
  value: SettingValue;
  onChange(value: SettingValue): void;
}

function Control({ setting, value, onChange }: ControlProps) {
  const { label, min = 0, max = 0, choices, mapsOwn } = setting;
  if (typeof value === "number" && mapsOwn) {
    // A step onto the map's own number switches the setting off, so that it follows the map again.
    const step = (to: number) => onChange(to === mapsOwn ? 0 : to);
    return (
      <span className="maps-own">
        <Stepper label={label} value={value || mapsOwn} min={min} max={max} onChange={step} />
        <small className="hint">{value === 0 ? words.mapsOwn(mapsOwn) : words.insteadOfMapsOwn(mapsOwn)}</small>
      </span>
    );
  }
  if (typeof value === "number" && setting.can_be_off) {
    return (
      <>
        {value > 0 && <Stepper label={label} value={value} min={min} max={max} onChange={onChange} />}
        <Control setting={setting} value={value > 0} onChange={(on) => onChange(on ? min : 0)} />
      </>
    );
  }
  if (typeof value === "number") return <Stepper label={label} value={value} min={min} max={max} onChange={onChange} />;
  if (typeof value === "boolean") {
    return (
      <input className="switch" type="checkbox" aria-label={label} checked={value} onChange={() => onChange(!value)} />
    );
  }
  return (
    <select className="field" aria-label={label} value={value} onChange={(event) => onChange(event.target.value)}>
      {choices.map((choice) => (
        <option key={choice.key} value={choice.key}>
          {choice.label}
        </option>
      ))}
    </select>
  );
}

interface SettingFieldsProps {
  label: string;
  settings: readonly Setting[];
  values: Options;
  editable: boolean;
  /** Gets only the setting that changed. */
  onChange(change: Options): void;
}

/** A form made from descriptions of settings, each with its help and the control that suits its value. */
export function SettingFields({ label, settings, values, editable, onChange }: SettingFieldsProps) {
  return (
    <fieldset disabled={!editable} className="house-rules" aria-label={label}>
      {settings.map((setting) => (
        <div key={setting.key} className="row" data-setting={setting.key}>
          <div className="grow">
            <b>{setting.label}</b>
            <p className="hint">{setting.help}</p>
          </div>
          <Control
            setting={setting}
            value={values[setting.key] ?? setting.default}
            onChange={(value) => onChange({ [setting.key]: value })}
          />
        </div>
      ))}
    </fieldset>
  );
}
