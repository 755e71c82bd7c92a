import { useState } from "react";
import { clamp } from "../../../board/camera";
import type { MapFile, MapGame } from "../../../protocol/generated";
import { Button } from "../../../ui/Button";
import { Dialog } from "../../../ui/Dialog";
import { Stepper } from "../../../ui/Stepper";
import { words as shell } from "../../../wording/shell";
import { playAlike } from "../model/map";
import { marginOf } from "../model/trial";
import { BATCHES, type Trial, type Trials } from "../useTrial";
import { titleOf } from "../verdict";
import { words } from "../wording";

function Shares({ trial: { tally, seats } }: { trial: Trial }) {
  const shares = tally.wins.map((wins) => wins / tally.finished);
  const margin = marginOf(tally.finished, seats);
  const scale = Math.min(1, Math.max(...shares, 1 / seats + margin) * 1.1);
  const along = (share: number) => `${(100 * clamp(share, 0, scale)) / scale}%`;
  const luck = { left: along(1 / seats - margin), right: `calc(100% - ${along(1 / seats + margin)})` };
  return (
    <>
      <h3>{words.shareOfWins}</h3>
      <ol className="trial-shares">
        {[...shares.entries()].map(([seat, share]) => (
          <li key={seat}>
            {words.seat(seat + 1)}
            <span className="trial-track">
              <span className="trial-luck" style={luck} />
              <span className="trial-bar" style={{ width: along(share) }} />
            </span>
            <b>{words.percent(share)}</b>
          </li>
        ))}
      </ol>
      <p className="hint">
        {words.margin(
          tally.finished,
          words.percent(Math.max(0, 1 / seats - margin)),
          words.percent(Math.min(1, 1 / seats + margin)),
        )}
      </p>
    </>
  );
}

function Results({ trial, map }: { trial: Trial; map: MapFile }) {
  const { games, finished, turns } = trial.tally;
  const isOutdated = !playAlike(trial.map, map);
  const average = (total: number) => (finished > 0 ? Math.round(total / finished) : "–");
  return (
    <section className="trial-results" data-outdated={isOutdated}>
      <p className="hint" role="status">
        {titleOf(trial.variant)}, {shell.players(trial.seats, trial.seats)}:{" "}
        {trial.isRunning ? words.playing(games) : words.played(games)}
      </p>
      {trial.isRunning && <progress aria-label={words.tryOut} max={BATCHES} value={trial.batches + 0.15} />}
      {trial.error && (
        <p className="error-text" role="alert">
          {trial.error}
        </p>
      )}
      {isOutdated && <p className="trial-outdated">{words.outdated}</p>}
      {games > 0 && (
        <ul className="trial-figures">
          <li>
            <b>{words.outOf(finished, games)}</b> {words.finished}
          </li>
          <li>
            <b>{average(turns)}</b> {words.turnsEach}
          </li>
          <li>
            <b>{average(turns / trial.seats)}</b> {words.roundsEach}
          </li>
        </ul>
      )}
      {finished < games && <p className="hint">{words.unfinished}</p>}
      {finished > 0 && trial.seats > 1 && <Shares trial={trial} />}
    </section>
  );
}

interface TrialProps {
  map: MapFile;
  games: readonly MapGame[];
  trials: Trials;
  onClose(): void;
}

export function TrialDialog({ map, games, trials: { trial, start, stop }, onClose }: TrialProps) {
  const [wanted, setWanted] = useState({ variant: trial?.variant, seats: trial?.seats });
  const game = games.find(({ variant }) => variant === wanted.variant) ?? games[0];
  const seats = game ? clamp(wanted.seats ?? game.usual_seats, game.min_seats, game.max_seats) : 0;
  return (
    <Dialog title={words.tryTitle} className="trial-dialog" onClose={onClose}>
      {!trial && <p>{words.tryHelp}</p>}
      {game && (
        <div className="trial-setup">
          <label className="labelled">
            {shell.game}
            <select
              className="field"
              value={game.variant}
              onChange={({ target }) => setWanted({ variant: target.value, seats: undefined })}
            >
              {games.map(({ variant }) => (
                <option key={variant} value={variant}>
                  {titleOf(variant)}
                </option>
              ))}
            </select>
          </label>
          <div className="labelled">
            {shell.seats}
            <Stepper
              label={shell.seats}
              value={seats}
              min={game.min_seats}
              max={game.max_seats}
              onChange={(value) => setWanted({ variant: game.variant, seats: value })}
            />
          </div>
        </div>
      )}
      <Button
        tone={trial?.isRunning ? undefined : "green"}
        whyNot={!game && words.checking}
        onClick={() => (trial?.isRunning ? stop() : game && start(map, game.variant, seats))}
      >
        {trial?.isRunning ? words.stop : words.letBotsPlay}
      </Button>
      {trial && <Results trial={trial} map={map} />}
    </Dialog>
  );
}
