import { useState } from "react";
import { Library } from "../../art/cards";
import { Download, Keys, Menu, People } from "../../art/glyphs";
import { Icon } from "../../art/Icon";
import { download } from "../../net/api";
import { useGameInfo } from "../../net/useSession";
import { gameHash } from "../../routes/review";
import { ShareLink } from "../../share/ShareLink";
import { FairDice } from "../../table/menu/FairDice";
import { RulesPage } from "../../table/menu/RulesPage";
import { Button, IconButton } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { useCompact } from "../../ui/hooks/useMedia";
import { KeyList } from "../../ui/KeyList";
import { words as fairness } from "../../wording/fairness";
import { words } from "../../wording/review";
import { words as social } from "../../wording/social";
import { words as tableWords } from "../../wording/table";
import { Branch, Shield } from "../glyphs";
import { usePosition, useReviewed } from "../model/reviewed";
import { useTogether } from "../together/useTogether";
import type { Command } from "./commands";
import { PlayFromHere } from "./PlayFromHere";

function Downloads({ code }: { code: string }) {
  return (
    <>
      <Button onClick={() => download(code, "json")}>
        <Icon art={Download} /> {tableWords.record}
      </Button>
      <Button onClick={() => download(code, "csv")}>
        <Icon art={Download} /> {words.downloadStatistics}
      </Button>
    </>
  );
}

/** The menu: sharing, files, and the pages behind it. */
export function Tools({ seat, commands }: { seat?: number; commands: readonly Command[] }) {
  const { game, seed, seed_hash } = useReviewed().replay;
  const { position, goTo } = usePosition();
  const info = useGameInfo(game.variant);
  const compact = useCompact();
  const { joined, join } = useTogether();
  const [shown, setShown] = useState<string>();
  const over = game.finished_at !== undefined;

  const keys = commands.map(({ key, label }) => [words.keys[key] ?? key.toUpperCase(), label] as const);
  const pages = [
    ...(over ? [{ title: words.playFromHere, art: Branch, body: <PlayFromHere /> }] : []),
    { title: fairness.title, art: Shield, body: <FairDice code={game.code} hash={seed_hash} seed={seed} /> },
    { title: tableWords.rules, art: Library, body: <RulesPage game={info} /> },
    { title: tableWords.keys.title, art: Keys, body: <KeyList rows={keys} /> },
  ];
  const page = pages.find(({ title }) => title === shown);

  // Autoplay stops, so that the position does not change behind the dialog.
  function show(title: string) {
    goTo(position);
    setShown(title);
  }

  function reviewTogether() {
    join();
    setShown(undefined);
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
              <ShareLink
                hash={gameHash(game.code, position, seat)}
                hint={{ review: game.variant }}
                label={words.moveLink}
              >
                <h3>{words.moveLink}</h3>
                <p className="hint">{words.moveLinkHelp}</p>
              </ShareLink>
              <div className="menu-items">
                {over && !game.uploaded && game.seat !== undefined && !joined && (
                  <Button onClick={reviewTogether}>
                    <Icon art={People} /> {social.reviewTogether}
                  </Button>
                )}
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
