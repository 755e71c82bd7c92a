import { useState } from "react";
import { Library } from "../../art/cards";
import { Keys, Menu } from "../../art/glyphs";
import { Icon } from "../../art/Icon";
import { ShareLink } from "../../lobby/ShareLink";
import { useSession } from "../../net/useSession";
import { linkForOthers } from "../../route";
import { RulesPage } from "../../table/RulesPage";
import { Button, IconButton } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { useCompact } from "../../ui/useCompact";
import { words as fairness } from "../../wording/fairness";
import { words } from "../../wording/review";
import { words as tableWords } from "../../wording/table";
import { gameHash } from "../address";
import { gamePath } from "../api";
import { FairDice, fileNameOf } from "../FairDice";
import { Branch, Download, Shield } from "../glyphs";
import type { Command } from "./commands";
import { PlayFromHere } from "./PlayFromHere";
import { usePosition, useReviewed } from "./reviewed";

function MoveLink({ hash }: { hash: string }) {
  const addresses = useSession().welcome?.addresses ?? [];
  return (
    <ShareLink link={linkForOthers(hash, location.href, addresses)} label={words.moveLink}>
      <h3>{words.moveLink}</h3>
      <p className="hint">{words.moveLinkHelp}</p>
    </ShareLink>
  );
}

function KeyList({ commands }: { commands: readonly Command[] }) {
  return (
    <dl className="keys">
      {commands.map(({ key, label }) => (
        <div key={key}>
          <dt>
            <kbd>{words.keys[key] ?? key.toUpperCase()}</kbd>
          </dt>
          <dd>{label}</dd>
        </div>
      ))}
    </dl>
  );
}

function Downloads({ code }: { code: string }) {
  return (
    <>
      <a className="button" href={gamePath(code, "record")} download={fileNameOf(code, "json")}>
        <Icon art={Download} /> {words.downloadRecord}
      </a>
      <a className="button" href={gamePath(code, "statistics.csv")} download={fileNameOf(code, "csv")}>
        <Icon art={Download} /> {words.downloadStatistics}
      </a>
    </>
  );
}

/** The menu: sharing, files, and the pages behind it. */
export function Tools({ seat, commands }: { seat?: number; commands: readonly Command[] }) {
  const { game, seed, seed_hash } = useReviewed().replay;
  const { seq, goTo } = usePosition();
  const compact = useCompact();
  const [shown, setShown] = useState<string>();
  const over = game.finished_at !== undefined;

  const pages = [
    ...(over ? [{ title: words.playFromHere, art: Branch, body: <PlayFromHere /> }] : []),
    { title: fairness.title, art: Shield, body: <FairDice code={game.code} hash={seed_hash} seed={seed} /> },
    { title: tableWords.rules, art: Library, body: <RulesPage /> },
    { title: tableWords.keys.title, art: Keys, body: <KeyList commands={commands} /> },
  ];
  const page = pages.find(({ title }) => title === shown);

  // "Here" must not run on behind the dialog.
  function show(title: string) {
    goTo(seq);
    setShown(title);
  }

  return (
    <>
      {over && !compact && (
        <Button tone="gold" onClick={() => show(words.playFromHere)}>
          <Icon art={Branch} /> {words.playFromHere}
        </Button>
      )}
      <IconButton tone="glass" art={Menu} label={words.menu} onClick={() => show(words.menu)} />
      {shown && (
        <Dialog key={shown} title={shown} prose={page !== undefined} onClose={() => setShown(undefined)}>
          {page?.body ?? (
            <>
              <MoveLink hash={gameHash(game.code, seq, seat)} />
              <div className="menu-items">
                {pages.map(({ title, art }) => (
                  <Button key={title} onClick={() => setShown(title)}>
                    <Icon art={art} /> {title}
                  </Button>
                ))}
                {over && <Downloads code={game.code} />}
              </div>
            </>
          )}
        </Dialog>
      )}
    </>
  );
}
