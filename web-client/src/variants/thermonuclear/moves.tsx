import { Knight } from "../../art/cards";
import { Cross } from "../../art/glyphs";
import { ResourceCards } from "../../art/goods";
import { Figure } from "../../board/Piece";
import type { Counts } from "../../protocol/types";
import { terrainLook } from "../../table/looks";
import { Cards, Who } from "../../table/phrases";
import type { Table } from "../../table/table";
import { robber } from "../classic/looks";
import { moves as classic, pricesOf } from "../classic/moves";
import { PlentyForm } from "../classic/PlentyForm";
import type { Variant } from "../variant";
import { Bomb, Cloud, Flag, Missile, Terrorist, Thermonuclear } from "./art";
import { BlastZone } from "./marks";
import { aimAt } from "./plan";
import { SalvoForm, Threats } from "./SalvoForm";
import { warOf } from "./war";

const launch = {
  armed: true,
  Form: SalvoForm,
  place: ({ hex }: { hex: string }) => hex,
  gather: ({ hex }: { hex: string }, table: Table) => aimAt(hex, table),
};

function cleanUpPrice(hex: string, table: Table): Counts {
  const terrain = table.view.board.hexes.find(({ at }) => at === hex)?.terrain ?? "";
  return { [terrainLook(terrain, table).good ?? ""]: 1 };
}

function isCity(corner: string, { view }: Table): boolean {
  return view.players.some(({ cities }) => cities.includes(corner));
}

export const moves: Variant["moves"] = {
  build_road: {
    ...classic.build_road,
    warn: ({ edge }, table) => warOf(table).orphaned_roads.includes(edge) && "It replaces this orphaned road.",
  },
  move_robber: {
    ...classic.move_robber,
    label: (move, table) => classic.move_robber.label(move, { ...table, variant: { ...table.variant, robber } }),
  },
  take_war_supplies: { name: "Supplies", art: ResourceCards, button: "main", urgent: true, Form: PlentyForm },
  begin_armageddon: { name: "Begin Armageddon", art: Cloud },

  buy_missile: {
    name: "Missile",
    art: Missile,
    button: "bar",
    asks: true,
    help: "It lies face up, and can be launched once this turn is over.",
    label: (_, table) => (
      <>
        Buy for <Cards cards={pricesOf("missile", table)[0] ?? {}} />
      </>
    ),
    prices: (table) => pricesOf("missile", table),
    left: ({ view }) => view.bank.missile ?? 0,
  },
  launch_missile: { ...launch, name: "Launch", art: Missile },
  launch_thermonuclear: { ...launch, name: "Launch", art: Thermonuclear },
  end_salvo: { name: "End salvo", art: Cloud, button: "main" },
  hold_fire: { name: "Hold fire", art: Cross, button: "main" },
  clean_up_hex: {
    name: "Clean up a hex",
    button: "none",
    armed: true,
    label: ({ hex }, table) => (
      <>
        Clean up for <Cards cards={cleanUpPrice(hex, table)} />
      </>
    ),
  },

  move_terrorist: {
    name: "Terrorist",
    label: () => "Move the terrorist here",
    Preview: ({ move }) => <Figure hex={move.hex} art={Terrorist} label="terrorist" />,
  },
  sabotage_road: { name: "Attack", warn: () => "Succeeds on 5 or less.", label: () => "Destroy this road" },
  sabotage_building: {
    name: "Attack",
    warn: () => "Succeeds on 3 or less.",
    label: ({ corner }, table) => (isCity(corner, table) ? "Reduce this city" : "Destroy this settlement"),
  },
  steal_missile: {
    name: "Steal a missile",
    art: Bomb,
    asks: true,
    help: "Succeeds on 2 or less. The missile then strikes at once, on the terrorist’s hex or next to it.",
    label: ({ victim }) => (
      <>
        Steal from <Who seat={victim} />
      </>
    ),
  },
  forgo_sabotage: { name: "No attack", art: Cross, button: "main" },
  force_reroll: { name: "Spend a knight", art: Knight },
  accept_sabotage: { name: "Accept", art: Bomb, button: "main" },
  aim_stolen_missile: {
    name: "Strike",
    warn: ({ hex }) => <Threats shots={[{ hex, kind: "stolen" }]} />,
    label: () => "Strike here",
    Preview: ({ move }) => <BlastZone shots={[{ hex: move.hex, kind: "stolen" }]} />,
  },

  declare_victory: { name: "Declare victory", art: Flag },
};
