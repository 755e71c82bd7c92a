/** The parts of the classic rules that other games share. */
import type { ReactNode } from "react";
import { useTable } from "../../../table/model/context";
import { Cards, Named } from "../../../table/text/phrases";
import { humanize } from "../../../wording/shell";
import { words } from "../wording";
import { rules } from "./wording";

const BIG_TABLE = 5;

/** Lists the player's current prices, as the server states them. `items` names what a variant adds to the list. */
export function Costs({ items }: { items?: Record<string, string> }) {
  const { me, view } = useTable();
  const names: Record<string, string> = { ...rules.items, ...items };
  return (
    <>
      <h3>{rules.costs}</h3>
      {(me ?? view.players[0])?.prices.map(({ item, ways }) => (
        <p key={item} className="rules-row">
          {names[item] ?? humanize(item)}
          <span>
            {ways.map((way, index) => (
              <span key={JSON.stringify(way)}>
                {index > 0 && rules.or}
                <Cards cards={way} />
              </span>
            ))}
          </span>
        </p>
      ))}
    </>
  );
}

/** The development cards that can be played, in the running game's own words. */
export function CardList({ when = rules.whenToPlay }) {
  const playable = Object.values(useTable().variant.cards).filter(({ moves }) => moves?.length);
  return (
    <>
      <h3>{words.developmentCards}</h3>
      <p>{when}</p>
      {playable.map((card) => (
        <p key={card.name}>
          <b>
            <Named look={card} />.
          </b>{" "}
          {card.help}
        </p>
      ))}
    </>
  );
}

/** The rules of those options that are on. */
export function SpecialRules() {
  const { options } = useTable().room;
  return Object.entries(rules.special)
    .filter(([key]) => options[key])
    .map(([key, { title, text }]) => (
      <section key={key}>
        <h3>{title}</h3>
        <p>{text}</p>
      </section>
    ));
}

/** `children` say what follows the placing, where a variant differs. */
export function SetUp({ children = rules.firstCards }: { children?: ReactNode }) {
  return (
    <>
      <h3>{rules.setUp}</h3>
      <p>
        {rules.placing} {children}
      </p>
    </>
  );
}

export function Turn() {
  return (
    <>
      <h3>{rules.yourTurn}</h3>
      <p>{rules.rolling}</p>
      <p>{rules.shortage}</p>
    </>
  );
}

export function Building({ text = rules.building }) {
  return (
    <>
      <h3>{rules.howToBuild}</h3>
      <p>
        {text} {rules.pieces}
      </p>
    </>
  );
}

export function Trading({ withPlayers = true, bank = rules.bankTrading }) {
  return (
    <>
      <h3>{words.trade}</h3>
      <p>
        {withPlayers && rules.playerTrading} {bank}
      </p>
    </>
  );
}

/** At a large table this is the house rule that is in force, and at a small one only a mention. */
export function BigTable({ larger = rules.largerIsland, extraBuilding = rules.extraBuilding }) {
  const { room, view } = useTable();
  const isBig = view.players.length >= BIG_TABLE;
  return (
    <>
      <h3>{rules.bigTable}</h3>
      <p>
        {larger} {isBig ? extraBuilding[`${room.options.extra_building}`] : rules.extraBuildingOffered}
      </p>
    </>
  );
}
