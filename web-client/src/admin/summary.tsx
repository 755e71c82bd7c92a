/** The two cards at the top of the page: the server's activity and its storage. */
import { Download } from "../art/glyphs";
import { Icon } from "../art/Icon";
import { type Send, saveAs, useTask } from "../net/http";
import type { AdminSummary } from "../protocol/generated";
import { Button } from "../ui/Button";
import { language } from "../wording/language";
import { timeSince } from "../wording/timeSince";
import { sizeOf } from "./size";
import { words } from "./wording";

const COUNTS = ["sockets", "players", "lobbies", "running_games", "finished_games", "rooms_in_memory"] as const;
const SIZES = ["database_bytes", "backup_bytes", "free_bytes"] as const;

function Figures<Key extends keyof typeof words.figures>(props: { of: readonly Key[]; show(key: Key): string }) {
  return (
    <dl className="admin-figures">
      {props.of.map((key) => (
        <div key={key}>
          <dt>{words.figures[key]}</dt>
          <dd>{props.show(key)}</dd>
        </div>
      ))}
    </dl>
  );
}

export function Overview({ summary }: { summary: AdminSummary }) {
  return (
    <section className="paper admin-card" aria-label={words.overview}>
      <h2>{words.overview}</h2>
      <Figures of={COUNTS} show={(key) => summary[key].toLocaleString(language)} />
      <p className="hint">
        {words.running(summary.version, timeSince(summary.started_at))} ·{" "}
        {summary.has_password ? words.hasPassword : words.hasNoPassword}
      </p>
    </section>
  );
}

export function Storage({ summary, send }: { summary: AdminSummary; send: Send }) {
  const { run, busy, error } = useTask();
  const { last_backup_at: last } = summary;

  async function download() {
    const day = new Date().toISOString().slice(0, 10);
    await saveAs(`hexhold-${day}.db`, await send("backup"));
  }

  return (
    <section className="paper admin-card" aria-label={words.storage}>
      <h2>{words.storage}</h2>
      <Figures of={SIZES} show={(key) => sizeOf(summary[key], language)} />
      <Button tone="gold" greyed={busy} onClick={() => run(download)}>
        <Icon art={Download} /> {busy ? words.backingUp : words.backUp}
      </Button>
      {error && (
        <p role="alert" className="error-text">
          {error}
        </p>
      )}
      <p className="hint">
        {words.backupHelp} {last === undefined ? words.noBackup : words.lastBackup(timeSince(last))}
      </p>
    </section>
  );
}
