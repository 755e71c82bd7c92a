import type { MapFile } from "../../../protocol/generated";
import { Dialog } from "../../../ui/Dialog";
import { Stepper } from "../../../ui/Stepper";
import { Switch } from "../../../ui/Switch";
import { USUAL_POINTS } from "../model/map";
import { Bonus } from "../panels/Toolbox";
import { words } from "../wording";

/** What the file's fields can hold. */
const SEATS = { min: 1, max: 8 };
const POINTS = { min: 3, max: 20 };

interface SettingsProps {
  map: MapFile;
  nameLength?: number;
  onChange(map: MapFile, topic?: string): void;
  onClose(): void;
}

export function SettingsDialog({ map, nameLength, onChange, onClose }: SettingsProps) {
  const { min_seats: least, max_seats: most, points } = map;
  const set = (change: Partial<MapFile>) => onChange({ ...map, ...change }, Object.keys(change)[0]);
  return (
    <Dialog title={words.settings} onClose={onClose}>
      <label className="labelled">
        {words.name}
        <input
          className="field"
          value={map.name ?? ""}
          maxLength={nameLength}
          placeholder={words.unnamed}
          enterKeyHint="done"
          onChange={({ target }) => set({ name: target.value || undefined })}
          onKeyUp={({ key, nativeEvent }) => key === "Enter" && !nativeEvent.isComposing && onClose()}
        />
      </label>
      <div className="setting-row">
        {words.leastSeats}
        <Stepper
          label={words.leastSeats}
          value={least}
          {...SEATS}
          onChange={(seats) => set({ min_seats: seats, max_seats: Math.max(most, seats) })}
        />
      </div>
      <div className="setting-row">
        {words.mostSeats}
        <Stepper
          label={words.mostSeats}
          value={most}
          {...SEATS}
          onChange={(seats) => set({ max_seats: seats, min_seats: Math.min(least, seats) })}
        />
      </div>
      <Switch
        label={words.ownPoints}
        note={words.ownPointsHelp}
        on={points !== undefined}
        onChange={(on) => set({ points: on ? USUAL_POINTS : undefined })}
      />
      {points !== undefined && (
        <div className="setting-row">
          {words.points}
          <Stepper label={words.points} value={points} {...POINTS} onChange={(value) => set({ points: value })} />
        </div>
      )}
      <div>
        <Bonus map={map} onChange={onChange} />
        <p className="hint">{words.bonusHelp}</p>
      </div>
    </Dialog>
  );
}
