import type { ReactNode } from "react";
import { type Art, Icon, Transform } from "../../art/Icon";
import { Pine } from "../../art/terrain";
import { useTable } from "../../table/model/context";
import type { Ending, Variant } from "../../table/model/types";
import { who } from "../../table/text/phrases";
import { winnersOf } from "../../table/text/sentences";
import { endings as classic } from "../classic/logText";
import { Bomb, Cloud, Dolphin, Dove, Flag, Saucer, Terrorist, Thorn } from "./art";
import { warOf } from "./war";
import { words } from "./wording";

const { endings: ends } = words;

/** Shows the facts that hold however the game ended. */
function Footnotes() {
  const { classic_winner, missile_launched } = warOf(useTable());
  return (
    <>
      {classic_winner !== undefined && <p className="ending-text">{ends.classicWinner(who(classic_winner))}</p>}
      {!missile_launched && (
        <p className="ending-text">
          <Icon art={Dove} /> {ends.peaceKept}
        </p>
      )}
    </>
  );
}

interface Scene {
  sky: string;
  ground: string;
  Star: Art;
  Extra: Art;
}

function ending(title: Ending["title"], text: ReactNode, art: Art, { sky, ground, Star, Extra }: Scene): Ending {
  const Body = () => (
    <div className="stack">
      <svg className="ending-scene inked" viewBox="-200 -50 400 100" role="presentation" style={{ background: sky }}>
        <path d="M-200 30q50-14 100 0t100 0 100 0 100 0V50H-200Z" fill={ground} stroke="none" />
        {[-155, -90, 90, 155].map((x) => (
          <Transform key={x} x={x} y={Math.abs(x) > 100 ? 14 : 6} scale={Math.abs(x) > 100 ? 0.85 : 1.2}>
            <Extra />
          </Transform>
        ))}
        <Transform y={-2} scale={1.8}>
          <Star />
        </Transform>
      </svg>
      <Footnotes />
    </div>
  );
  return { title, text: () => text, art, Body };
}

export const endings: Variant["endings"] = {
  declared_victory: ending(winnersOf, ends.declared, Flag, {
    sky: "#ffe9a8",
    ground: "#7fb85a",
    Star: Flag,
    Extra: Dove,
  }),
  dolphins: ending(() => ends.dolphins.title, ends.dolphins.text, Dolphin, {
    sky: "#d3f1ff",
    ground: "#2b93c4",
    Star: Dolphin,
    Extra: Dolphin,
  }),
  aliens: ending(() => ends.aliens.title, ends.aliens.text, Saucer, {
    sky: "#2a2147",
    ground: "#5b4a52",
    Star: Saucer,
    Extra: Cloud,
  }),
  nature: ending(() => ends.nature.title, ends.nature.text, Thorn, {
    sky: "#dff3c4",
    ground: "#3c9149",
    Star: Thorn,
    Extra: Pine,
  }),
  terrorists: ending(() => ends.terrorists.title, ends.terrorists.text, Bomb, {
    sky: "#f2a65e",
    ground: "#4a3a3a",
    Star: Terrorist,
    Extra: Bomb,
  }),
  round_limit: {
    title: winnersOf,
    text: (_, table) => ends.roundLimit(warOf(table).rounds?.limit ?? 0),
    Body: Footnotes,
  },
  stalemate: { title: winnersOf, ...classic.stalemate, Body: Footnotes },
  last_player: { title: winnersOf, ...classic.last_player, Body: Footnotes },
};
