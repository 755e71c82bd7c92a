import { optionsOffered } from "../protocol/catalog";
import type { GameInfo, OptionInfo, Options } from "../protocol/types";
import { Stepper } from "../ui/Stepper";
import { words } from "../wording/shell";
import type { Setup } from "./setup";

type Value = Options[string];

interface SettingProps<Type extends Value> {
  option: Pick<OptionInfo, "key" | "label" | "help" | "min" | "max" | "can_be_off"> & {
    choices?: readonly { key: string; label: string }[];
  };
  value: Type;
  onChange(value: Type): void;
}

function Control({ option, value, onChange }: SettingProps<Value>) {
  const { label, min = 0, max = 0, choices = [] } = option;
  if (typeof value === "number" && option.can_be_off) {
    return (
      <>
        {value > 0 && <Stepper label={label} value={value} min={min} max={max} onChange={onChange} />}
        <Control option={option} value={value > 0} onChange={(on) => onChange(on ? min : 0)} />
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

/** A setting with its help, and the control that suits its value. */
export function SettingRow<Type extends Value>(props: SettingProps<Type>) {
  const { key, label, help } = props.option;
  return (
    <div className="row" data-setting={key}>
      <div className="grow">
        <b>{label}</b>
        <p className="hint">{help}</p>
      </div>
      <Control {...props} />
    </div>
  );
}

interface HouseRulesProps {
  game: GameInfo;
  setup: Setup;
  editable: boolean;
  onChange(options: Options): void;
}

/** A form made from the catalog's description of a game's options. */
export function OptionFields({ game, setup, editable, onChange }: HouseRulesProps) {
  return (
    <fieldset disabled={!editable} className="house-rules">
      {optionsOffered(game, setup.seats).map((option) => (
        <SettingRow
          key={option.key}
          option={option}
          value={setup.options[option.key] ?? option.default}
          onChange={(value) => onChange({ ...setup.options, [option.key]: value })}
        />
      ))}
    </fieldset>
  );
}

export function HouseRules(props: HouseRulesProps) {
  return (
    <section className="paper lobby-card">
      <h2>{words.houseRules}</h2>
      <OptionFields {...props} />
    </section>
  );
}
