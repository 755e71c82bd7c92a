import "./menu.css";
import { type ComponentType, useState } from "react";
import { Library } from "../../art/cards";
import { Ban, Bars, Keys, Lines, Menu as MenuGlyph, Rewind, Sliders, Swap, Tick } from "../../art/glyphs";
import { type Art, Icon } from "../../art/Icon";
import { LanguageSwitch } from "../../preferences/LanguageSwitch";
import { PreferenceSwitches } from "../../preferences/PreferenceSwitches";
import type { GameInfo } from "../../protocol/types";
import { gameHash } from "../../routes/review";
import { roomHash } from "../../routes/rooms";
import { Button, IconButton } from "../../ui/Button";
import { Confirmation } from "../../ui/Confirmation";
import { Dialog } from "../../ui/Dialog";
import { useShortcuts } from "../../ui/useShortcut";
import { words as fairness } from "../../wording/fairness";
import { words as shell } from "../../wording/shell";
import { words } from "../../wording/table";
import { KEYS, KeysPage } from "../actions/Keyboard";
import { useActions, useTable } from "../model/context";
import type { Table } from "../model/types";
import { Log } from "../panels/Log";
import { OfferSwitches } from "../panels/Offers";
import { BankStock } from "../panels/Players";
import { DiceChart } from "./DiceChart";
import { FairDicePage } from "./FairDicePage";
import { RulesPage } from "./RulesPage";

function DicePage() {
  // The view's list begins at the sum 2, and the chart's at 0.
  return <DiceChart counts={[0, 0, ...useTable().view.rolls]} />;
}

function SettingsPage() {
  return (
    <>
      <LanguageSwitch />
      <PreferenceSwitches />
    </>
  );
}

interface Page {
  title: string;
  art: Art;
  Body: ComponentType<{ game: GameInfo | undefined }>;
  prose?: boolean;
}

const PAGES = {
  log: { title: words.log, art: Lines, Body: Log },
  dice: { title: words.dice.title, art: Bars, Body: DicePage, prose: true },
  rules: { title: words.rules, art: Library, Body: RulesPage, prose: true },
  keys: { title: words.keys.title, art: Keys, Body: KeysPage, prose: true },
  settings: { title: words.settings, art: Sliders, Body: SettingsPage },
  fairness: { title: fairness.title, art: Tick, Body: FairDicePage, prose: true },
  offers: { title: words.offers, art: Swap, Body: OfferSwitches },
} satisfies Record<string, Page>;

/** Promises a game to watch only if one will be left. */
function resignWarning({ seat, view, room }: Table): string {
  const others = [...view.players.keys()].filter((other) => other !== seat && !view.players[other]?.out);
  if (others.length < 2) return words.resignEnds;
  return others.some((other) => room.seats[other]?.kind === "person") ? words.resignWarning : words.resignToBots;
}

function Resignation({ close }: { close(): void }) {
  const table = useTable();
  const { send } = useActions();

  function resign() {
    send({ type: "resign" });
    close();
  }

  return (
    <Confirmation title={words.areYouSure} yes={words.resign} no={words.goBack} onConfirm={resign} onClose={close}>
      <p>{table.variant.guard?.({ type: "resign" }, table) || resignWarning(table)}</p>
    </Confirmation>
  );
}

interface MenuProps {
  compact: boolean;
  game: GameInfo | undefined;
  /** More items. They are given the function that closes the menu. */
  MoreItems: ComponentType<{ close(): void }>;
}

/** Leads to the rules, the settings and the home page. On a phone it also holds what the side column would. */
export function Menu({ compact, game, MoreItems }: MenuProps) {
  const { variant, me, view, room } = useTable();
  const [open, setOpen] = useState<Page | "menu" | "panel" | "resign">();
  const close = () => setOpen(undefined);
  const { Panel } = variant;
  const playing = me && !me.out && !view.outcome;
  const pages = Object.values(PAGES).filter((page) => page !== PAGES.offers || (playing && view.players.length > 1));
  useShortcuts({ [KEYS.list]: () => setOpen(PAGES.keys), [KEYS.log]: () => setOpen(PAGES.log) });

  return (
    <>
      {!compact && <IconButton tone="glass" art={Library} label={words.rules} onClick={() => setOpen(PAGES.rules)} />}
      {compact && Panel && (
        <IconButton tone="glass" art={Panel.art} label={Panel.name} onClick={() => setOpen("panel")} />
      )}
      <IconButton tone="glass" art={MenuGlyph} label={words.menu} onClick={() => setOpen("menu")} />

      {open === "menu" && (
        <Dialog title={words.menu} onClose={close}>
          {compact && <BankStock />}
          <div className="menu-items">
            {pages.map((page) => (
              <Button key={page.title} onClick={() => setOpen(page)}>
                <Icon art={page.art} /> {page.title}
              </Button>
            ))}
            <a className="button" href={gameHash(room.code)}>
              <Icon art={Rewind} /> {view.outcome ? words.review : words.lookBack}
            </a>
            <MoreItems close={close} />
            {playing && (
              <Button onClick={() => setOpen("resign")}>
                <Icon art={Ban} /> {words.resign}
              </Button>
            )}
          </div>
          <a className="button" href={roomHash(undefined)}>
            {me ? words.stepAway : shell.home}
          </a>
        </Dialog>
      )}
      {typeof open === "object" && (
        <Dialog title={open.title} prose={open.prose} onClose={close}>
          <open.Body game={game} />
        </Dialog>
      )}
      {open === "panel" && Panel && (
        <Dialog sheet prose title={Panel.name} onClose={close}>
          <Panel.Body />
        </Dialog>
      )}
      {open === "resign" && <Resignation close={close} />}
    </>
  );
}
