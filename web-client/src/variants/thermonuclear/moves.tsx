import { Knight } from "../../art/cards";
import { Cross } from "../../art/glyphs";
import { ResourceCards } from "../../art/goods";
import { Figure } from "../../board/Piece";
import type { SabotageOdds } from "../../protocol/generated";
import type { Counts } from "../../protocol/types";
import { isCity } from "../../table/model/queries";
import type { Draft, Table, Variant } from "../../table/model/types";
import { Cards, who } from "../../table/text/phrases";
import { say } from "../../wording/say";
import { robber } from "../classic/looks";
import { moves as classic, pricesOf } from "../classic/moves";
import { PlentyForm } from "../classic/PlentyForm";
import { words as classicWords } from "../classic/wording";
import { Bomb, Cloud, Flag, Missile, Terrorist, Thermonuclear } from "./art";
import { BlastZone } from "./marks";
import { SalvoForm, Threats } from "./salvo/SalvoForm";
import { aimAt, nextShot } from "./salvo/salvo";
import { warOf } from "./war";
import { words } from "./wording";

const { begun, sabotage } = words;

const launch = {
  name: words.launch,
  prompt: (table: Table, draft: Draft) => begun.salvo[nextShot(draft, table) ?? "aimed"],
  armed: true,
  Form: SalvoForm,
  place: ({ hex }: { hex: string }) => hex,
  gather: aimAt,
};

function cleanUpPrice(hex: string, table: Table): Counts {
  const cleanUp = warOf(table).clean_ups.find((site) => site.hex === hex);
  return cleanUp ? { [cleanUp.card]: 1 } : {};
}

const oddsOn = (target: keyof SabotageOdds) => (_: unknown, table: Table) =>
  sabotage.odds(warOf(table).sabotage_odds[target]);

export const moves: Variant["moves"] = {
  build_road: {
    ...classic.build_road,
    warn: ({ edge }, table) => warOf(table).orphaned_roads.includes(edge) && words.replacesOrphan,
  },
  move_robber: {
    ...classic.move_robber,
    label: (move, table) => classic.move_robber.label(move, { ...table, variant: { ...table.variant, robber } }),
  },
  take_war_supplies: { name: words.supplies, art: ResourceCards, button: "main", urgent: true, Form: PlentyForm },
  begin_armageddon: { name: words.beginArmageddon, art: Cloud },

  buy_missile: {
    name: words.buyMissile,
    key: "n",
    art: Missile,
    button: "bar",
    asks: true,
    prompt: () => begun.buyMissile,
    help: words.buyMissileHelp,
    label: (_, table) => say`${classicWords.buyFor} ${<Cards cards={pricesOf("missile", table)[0] ?? {}} />}`,
    prices: (table) => pricesOf("missile", table),
    left: ({ view }) => view.bank.missile ?? 0,
  },
  launch_missile: { ...launch, art: Missile, key: "f" },
  launch_thermonuclear: { ...launch, name: words.salvo.aimThermonuclear, art: Thermonuclear },
  end_salvo: { name: words.endSalvo, key: "E", art: Cloud, button: "main" },
  hold_fire: { name: words.holdFire, key: "E", art: Cross, button: "main" },
  clean_up_hex: {
    name: words.cleanUp,
    prompt: () => begun.cleanUp,
    button: "none",
    armed: true,
    label: ({ hex }, table) => words.cleanUpFor(<Cards cards={cleanUpPrice(hex, table)} />),
  },

  move_terrorist: {
    name: sabotage.terrorist,
    label: () => classicWords.moveHere(words.terrorist.inflected),
    Preview: ({ move }) => <Figure hex={move.hex} art={Terrorist} label={words.terrorist.name} />,
  },
  sabotage_road: { name: sabotage.attack, warn: oddsOn("road"), label: () => sabotage.road },
  sabotage_building: {
    name: sabotage.attack,
    warn: oddsOn("building"),
    label: ({ corner }, table) => (isCity(corner, table) ? sabotage.city : sabotage.settlement),
  },
  steal_missile: {
    name: sabotage.steal,
    art: Bomb,
    asks: true,
    prompt: () => begun.steal,
    help: sabotage.stealHelp,
    warn: oddsOn("missile"),
    label: ({ victim }) => sabotage.stealFrom(who(victim)),
  },
  forgo_sabotage: { name: sabotage.forgo, key: "E", art: Cross, button: "main" },
  force_reroll: { name: sabotage.reroll, art: Knight },
  accept_sabotage: { name: sabotage.accept, key: "E", art: Bomb, button: "main" },
  aim_stolen_missile: {
    name: sabotage.strike,
    warn: ({ hex }) => <Threats shots={[{ hex, kind: "stolen" }]} />,
    label: () => sabotage.strikeHere,
    Preview: ({ move }) => <BlastZone shots={[{ hex: move.hex, kind: "stolen" }]} />,
  },

  declare_victory: { name: words.declare, key: "v", art: Flag },
};
