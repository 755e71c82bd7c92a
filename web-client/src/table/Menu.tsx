import { useState } from "react";
import { Library } from "../art/cards";
import { Lines, Menu as MenuGlyph } from "../art/glyphs";
import { Icon } from "../art/Icon";
import { session, useSession } from "../net/useSession";
import { roomHash } from "../route";
import { Button, IconButton } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { words as shell } from "../wording/shell";
import { words } from "../wording/table";
import { Log } from "./Log";
import { BankStock } from "./Players";
import { useTable } from "./table";

function RulesPage() {
  const { variant, room } = useTable();
  const game = useSession().welcome?.games.find(({ id }) => id === room.variant);
  const options = game?.options.filter(({ min_seats }) => room.seats.length >= min_seats) ?? [];
  return (
    <div className="rules">
      <variant.Rules />
      <h3>{words.houseRules}</h3>
      {options.map(({ key, label, choices, default: standard }) => {
        const value = room.options[key] ?? standard;
        const flag = value ? words.on : words.off;
        return (
          <p key={key} className="rules-row">
            {label}
            <b>
              {typeof value === "boolean" ? flag : (choices.find((choice) => choice.key === value)?.label ?? value)}
            </b>
          </p>
        );
      })}
      {game?.designer && <p className="hint">{`${game.title}, ${shell.designedBy(game.designer)}.`}</p>}
    </div>
  );
}

type Page = "menu" | "rules" | "log" | "panel" | "resign";

/** The rules and the way out, and on a phone whatever the side column would hold. */
export function Menu({ compact }: { compact: boolean }) {
  const table = useTable();
  const { variant, me, view } = table;
  const [page, setPage] = useState<Page>();
  const close = () => setPage(undefined);
  const { Panel } = variant;
  return (
    <>
      {!compact && <IconButton tone="glass" art={Library} label={words.rules} onClick={() => setPage("rules")} />}
      {compact && Panel && (
        <IconButton tone="glass" art={Panel.art} label={Panel.name} onClick={() => setPage("panel")} />
      )}
      <IconButton tone="glass" art={MenuGlyph} label={words.menu} onClick={() => setPage("menu")} />

      {page === "menu" && (
        <Dialog title={words.menu} onClose={close}>
          {compact && <BankStock />}
          <Button onClick={() => setPage("log")}>
            <Icon art={Lines} /> {words.log}
          </Button>
          <Button onClick={() => setPage("rules")}>
            <Icon art={Library} /> {words.rules}
          </Button>
          <a className="button" href={roomHash(undefined)}>
            {me ? words.stepAway : shell.home}
          </a>
          {me && !me.out && !view.outcome && <Button onClick={() => setPage("resign")}>{words.resign}</Button>}
        </Dialog>
      )}
      {page === "rules" && (
        <Dialog title={words.rules} onClose={close}>
          <RulesPage />
        </Dialog>
      )}
      {page === "log" && (
        <Dialog title={words.log} onClose={close}>
          <Log />
        </Dialog>
      )}
      {page === "panel" && Panel && (
        <Dialog sheet title={Panel.name} onClose={close}>
          <Panel.Body />
        </Dialog>
      )}
      {page === "resign" && (
        <Dialog title={words.areYouSure} onClose={close}>
          <p>{variant.guard?.({ type: "resign" }, table) || words.resignWarning}</p>
          <Button
            tone="red"
            onClick={() => {
              session.play({ type: "resign" });
              close();
            }}
          >
            {words.resign}
          </Button>
          <Button onClick={close}>{words.goBack}</Button>
        </Dialog>
      )}
    </>
  );
}
