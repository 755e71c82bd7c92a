import "./menu.css";
import { type ComponentType, memo, type ReactNode } from "react";
import { Bank, Library } from "../../art/cards";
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
import { useShortcuts } from "../../ui/hooks/useShortcut";
import { words as fairness } from "../../wording/fairness";
import { words as shell } from "../../wording/shell";
import { words } from "../../wording/table";
import { KEYS, KeysPage } from "../actions/Keyboard";
import { useActions, useTable } from "../model/context";
import type { Table } from "../model/types";
import { Log } from "../panels/Log";
import { OfferSwitches } from "../panels/Offers";
import { BankStock, Players } from "../panels/Players";
import { DiceChart } from "./DiceChart";
import { FairDicePage } from "./FairDicePage";
import { RulesPage } from "./RulesPage";

function DicePage() {
  // The view's list begins at the sum 2, and the chart's at 0.
  return <DiceChart counts={[0, 0, ...useTable().view.rolls]} />;
}

/** A phone's table shows the players in brief, and the bank not at all. */
function PlayersPage() {
  return (
    <>
      <Players />
      <BankStock />
    </>
  );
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
  players: { title: words.morePlayers, art: Bank, Body: PlayersPage, prose: true },
  dice: { title: words.dice.title, art: Bars, Body: DicePage, prose: true },
  rules: { title: words.rules, art: Library, Body: RulesPage, prose: true },
  keys: { title: words.keys.title, art: Keys, Body: KeysPage, prose: true },
  settings: { title: words.settings, art: Sliders, Body: SettingsPage },
  fairness: { title: fairness.title, art: Tick, Body: FairDicePage, prose: true },
  offers: { title: words.offers, art: Swap, Body: OfferSwitches },
} satisfies Record<string, Page>;

type PageName = keyof typeof PAGES;
export type MenuPage = PageName | "menu" | "resign";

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
  page: MenuPage | undefined;
  open(page: MenuPage | undefined): void;
  /** More items. They are given the function that closes the menu. */
  MoreItems: ComponentType<{ close(): void }>;
  moreSettings: ReactNode;
}

const MenuButtons = memo(function MenuButtons({ compact, open }: Pick<MenuProps, "compact" | "open">) {
  useShortcuts({ [KEYS.list]: () => open("keys"), [KEYS.log]: () => open("log") });
  return (
    <>
      {!compact && <IconButton tone="glass" art={Library} label={words.rules} onClick={() => open("rules")} />}
      <IconButton tone="glass" art={MenuGlyph} label={words.menu} onClick={() => open("menu")} />
    </>
  );
});

/** Leads to the rules, the settings and the home page. */
export function Menu({ compact, game, page, open, MoreItems, moreSettings }: MenuProps) {
  const { me, view, room } = useTable();
  const close = () => open(undefined);
  const playing = me && !me.out && !view.outcome;
  const leftOut = [!compact && "players", !(playing && view.players.length > 1) && "offers"];
  const listed = (Object.keys(PAGES) as PageName[]).filter((name) => !leftOut.includes(name));
  const shown: Page | undefined = page && page !== "menu" && page !== "resign" ? PAGES[page] : undefined;

  return (
    <>
      <MenuButtons compact={compact} open={open} />

      {page === "menu" && (
        <Dialog title={words.menu} onClose={close}>
          {compact && room.name && (
            <h3 className="menu-name" dir="auto">
              {room.name}
            </h3>
          )}
          <div className="menu-items">
            {listed.map((name) => (
              <Button key={name} onClick={() => open(name)}>
                <Icon art={PAGES[name].art} /> {PAGES[name].title}
              </Button>
            ))}
            <a className="button" href={gameHash(room.code)}>
              <Icon art={Rewind} /> {view.outcome ? words.review : words.lookBack}
            </a>
            <MoreItems close={close} />
            {playing && (
              <Button onClick={() => open("resign")}>
                <Icon art={Ban} /> {words.resign}
              </Button>
            )}
          </div>
          <a className="button" href={roomHash(undefined)}>
            {me ? words.stepAway : shell.home}
          </a>
        </Dialog>
      )}
      {shown && (
        <Dialog title={shown.title} prose={shown.prose} onClose={close}>
          <shown.Body game={game} />
          {page === "settings" && moreSettings}
        </Dialog>
      )}
      {page === "resign" && <Resignation close={close} />}
    </>
  );
}
