import type { GameInfo, OptionInfo, Options } from "../protocol/types";
import { Stepper } from "../ui/Stepper";
import { words } from "../wording/shell";
import { optionsOffered, type Setup } from "./setup";

type Value = Options[string];

function Control({ option, value, onChange }: { option: OptionInfo; value: Value; onChange(value: Value): void }) {
  const { label, min = 0, max = 0, choices } = option;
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
        <div className="row" key={option.key} data-setting={option.key}>
          <div className="grow">
            <b>{option.label}</b>
            <p className="hint">{option.help}</p>
          </div>
          <Control
            option={option}
            value={setup.options[option.key] ?? option.default}
            onChange={(value) => onChange({ ...setup.options, [option.key]: value })}
          />
        </div>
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
