/** What Cities & Knights adds to the classic rules. */
import { Icon } from "../../../art/Icon";
import { useTable } from "../../../table/model/context";
import { terrainLook } from "../../../table/model/looks";
import type { Look } from "../../../table/model/types";
import { Cards, Good, Named } from "../../../table/text/phrases";
import { humanize } from "../../../wording/shell";
import { Longship } from "../art/barbarians";
import { Metropolis } from "../art/buildings";
import { Paper } from "../art/goods";
import { AnyKnight } from "../art/knights";
import { tracks } from "../looks";
import { backs, cards } from "../progress/looks";
import { realmOf } from "../realm";
import { rules } from "./wording";

function Heading({ art, name }: Look) {
  return (
    <h3>
      <Icon art={art} /> {name}
    </h3>
  );
}

function List({ items }: { items: readonly string[] }) {
  return (
    <ul className="rules-list">
      {items.map((item) => (
        <li key={item}>{item}</li>
      ))}
    </ul>
  );
}

export function WhatIsNew() {
  return (
    <>
      <h3>{rules.whatIsNew}</h3>
      <List items={rules.differences} />
      <p>{rules.advice}</p>
    </>
  );
}

/** What a city takes from each terrain, as the server states it. */
export function Commodities() {
  const table = useTable();
  const yields = table.view.yields?.filter(({ city }) => Object.keys(city).length > 0) ?? [];
  return (
    <>
      <Heading art={Paper} name={rules.commodities} />
      <p>{rules.yields}</p>
      {yields.map(({ terrain, city }) => (
        <p key={terrain} className="rules-row">
          {humanize(terrainLook(terrain, table).name)}
          <Cards cards={city} />
        </p>
      ))}
      <p>{rules.inHand}</p>
    </>
  );
}

export function Barbarians() {
  return (
    <>
      <Heading art={Longship} name={rules.barbarians} />
      <p>{rules.attack(realmOf(useTable()).barbarians.steps)}</p>
      <p>
        <b>{rules.ifWon}</b> {rules.reward}
      </p>
      <p>
        <b>{rules.ifLost}</b> {rules.pillage}
      </p>
      <p>{rules.afterwards}</p>
    </>
  );
}

export function Knights() {
  return (
    <>
      <Heading art={AnyKnight} name={rules.knights} />
      <p>{rules.hiring}</p>
      <p>{rules.acting}</p>
      <List items={rules.actions} />
    </>
  );
}

export function Improvements() {
  return (
    <>
      <Heading art={Metropolis} name={rules.improvements} />
      <p>{rules.levels}</p>
      {realmOf(useTable()).decks.map(({ track, commodity }) => (
        <p key={track}>
          <b>{rules.track(<Named look={tracks[track]} />, <Good good={commodity} />)}</b> {rules.abilities[track]}
        </p>
      ))}
      <p>{rules.metropolis}</p>
    </>
  );
}

export function ProgressCards() {
  return (
    <>
      <h3>{rules.progressCards}</h3>
      <p>{rules.drawing}</p>
      {realmOf(useTable()).decks.map(({ track }) => (
        <section key={track}>
          <Heading art={backs[track].art} name={tracks[track].name} />
          {Object.values(cards)
            .filter(({ color }) => color === backs[track].color)
            .map((card) => (
              <p key={card.name}>
                <b>
                  <Named look={card} />.
                </b>{" "}
                {card.help}
              </p>
            ))}
        </section>
      ))}
    </>
  );
}
