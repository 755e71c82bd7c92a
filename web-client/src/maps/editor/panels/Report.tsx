/** Tells what the server makes of the map: in one line, and in full. */
import { Bot, Lines, Offline, Pencil, People, Tick } from "../../../art/glyphs";
import { type Art, Icon } from "../../../art/Icon";
import type { MapFile, MapProblem } from "../../../protocol/generated";
import { Button, IconButton } from "../../../ui/Button";
import { translate } from "../../../wording/server";
import { words as shell } from "../../../wording/shell";
import { Warning } from "../art";
import type { Check } from "../useCheck";
import type { Commands } from "../useCommands";
import { playableGames, titleOf, whyUnplayable } from "../verdict";
import { words } from "../wording";

export interface ReportProps {
  map: MapFile;
  check: Check;
  problems: readonly MapProblem[];
  /** The problem that was tapped last. */
  shown?: MapProblem;
  onShow(problem: MapProblem): void;
}

interface Line {
  tone: "plain" | "good" | "warning" | "bad";
  art: Art;
  text: string;
  problem?: MapProblem;
}

function problemLine(problem: MapProblem): Line {
  return { tone: problem.is_warning ? "warning" : "bad", art: Warning, text: translate(problem.text), problem };
}

function headline({ map, check: { report, failure }, problems, shown }: ReportProps): Line {
  if (failure) return { tone: "bad", art: Offline, text: failure.retries ? words.checkFailed : failure.sentence };
  if (map.hexes.length === 0) return { tone: "plain", art: Pencil, text: words.begin };
  if (!report || report.file.hexes.length === 0) return { tone: "plain", art: Pencil, text: words.checking };
  const problem = shown ?? problems[0];
  if (problem) return problemLine(problem);
  const titles = playableGames(report).map(({ variant }) => titleOf(variant));
  return titles.length > 0
    ? { tone: "good", art: Tick, text: words.ready(titles) }
    : { tone: "bad", art: Warning, text: words.noGame };
}

function LineButton({ line, onClick }: { line: Line; onClick(): void }) {
  return (
    <Button className="report-line" data-kind={line.tone} onClick={onClick}>
      <Icon art={line.art} />
      <span>{line.text}</span>
    </Button>
  );
}

export function StatusLine({ onOpen, ...props }: ReportProps & { onOpen(): void }) {
  const { check, problems, onShow } = props;
  const line = headline(props);
  const { problem } = line;
  const leadsSomewhere = problem && (problem.places.length > 0 || problem.pool !== undefined);
  return (
    <div className="editor-status paper" data-checked={check.isCurrent}>
      <div role="status">
        <LineButton line={line} onClick={() => (leadsSomewhere ? onShow(problem) : onOpen())} />
      </div>
      <Button className="button round" aria-label={words.openReport(problems.length)} onClick={onOpen}>
        <Icon art={Lines} />
        {problems.length > 1 && <b aria-hidden>{problems.length}</b>}
      </Button>
    </div>
  );
}

export function ProblemList({ problems, onShow }: Pick<ReportProps, "problems" | "onShow">) {
  if (problems.length === 0) return null;
  return (
    <ul className="problem-list">
      {[...problems.entries()].map(([position, problem]) => (
        <li key={position}>
          <LineButton line={problemLine(problem)} onClick={() => onShow(problem)} />
        </li>
      ))}
    </ul>
  );
}

/** Every game, with a way to start it or the reason why not. */
export function GameList({ check: { report }, commands }: { check: Check; commands: Commands }) {
  const whyNot = report && whyUnplayable(report);
  const refused = report?.games.flatMap(({ variant, refusal }) => (refusal ? [{ variant, refusal }] : [])) ?? [];
  return (
    <section className="game-list">
      <h3>{words.games}</h3>
      {!report?.games.length && <p className="hint">{words.gamesLater}</p>}
      <ul>
        {playableGames(report).map(({ variant, min_seats, max_seats, note }) => (
          <li key={variant} className="row">
            <span className="grow">
              <b>{titleOf(variant)}</b>
              <small className="hint">{shell.players(min_seats, max_seats)}</small>
              {note && <small className="hint">{translate(note)}</small>}
            </span>
            {max_seats > 1 && (
              <IconButton
                art={People}
                label={shell.playGameWithFriends(titleOf(variant))}
                whyNot={whyNot}
                onClick={() => commands.playFriends(variant)}
              />
            )}
            <Button
              tone="green"
              aria-label={(max_seats > 1 ? shell.playGameWithBots : shell.playGame)(titleOf(variant))}
              whyNot={whyNot}
              onClick={() => commands.playBots(variant)}
            >
              <Icon art={Bot} /> {shell.play}
            </Button>
          </li>
        ))}
        {refused.map(({ variant, refusal }) => (
          <li key={variant} data-refused>
            <b>{titleOf(variant)}</b>
            <small className="hint">{translate(refusal)}</small>
          </li>
        ))}
      </ul>
    </section>
  );
}
