/** The prompts and the log. */
import type { ReactNode } from "react";
import { Icon } from "../../art/Icon";
import { hexesAt } from "../../board/geometry";
import type { Sabotage } from "../../protocol/generated";
import { Everyone, Named, Place, Rolled, Who } from "../../table/phrases";
import { useTable } from "../../table/table";
import { counted } from "../../wording/say";
import { robber } from "../classic/looks";
import { oldAsk as ask, did } from "../classic/telling";
import type { Variant } from "../variant";
import { Cloud, Dove, Flag, Missile, Terrorist, Thermonuclear, Thorn, Wave } from "./art";
import type { Warhead } from "./war";

const terrorist = <Named look={{ name: "terrorist", art: Terrorist }} />;
const missile = <Named look={{ name: "missile", art: Missile }} />;
const thermonuclear = <Named look={{ name: "Thermonuclear Missile", art: Thermonuclear }} />;
const WEAPONS: Record<Warhead["kind"], string> = {
  nuclear: "missile",
  thermonuclear: "Thermonuclear Missile",
  stolen: "stolen missile",
};

/** A place is named after its land, which may have sunk since. */
function Site({ at }: { at: string }) {
  const { hexes } = useTable().view.board;
  const dry = hexes.some((hex) => hex.terrain !== "sea" && hexesAt(at).includes(hex.at));
  return dry ? <Place at={at} /> : "land that has sunk";
}

function whose(seat: number, thing: string): ReactNode {
  return (
    <>
      <Who seat={seat} />
      ’s {thing}
    </>
  );
}

const targetOf = ({ victim, target }: Sabotage) => whose(victim, target);

function headline(art: typeof Cloud, text: ReactNode): ReactNode {
  return (
    <b>
      <Icon art={art} /> {text}
    </b>
  );
}

export const prompts: Variant["prompts"] = {
  robbing: ({ seat }, table) => ask(seat, table, "Move the robber to a lit hex", "is moving the robber"),
  civilizing: ({ seat }, table) => ask(seat, table, "Place one free road or settlement", "is placing a free piece"),
  awaiting_armageddon: ({ seat }, table) =>
    ask(seat, table, "You won the classic game! Now begin Armageddon", "won the classic game. Armageddon is next"),
  taking_war_supplies: (_, { seat, view: { waiting } }) =>
    seat !== null && waiting.includes(seat) ? (
      "Uranium is found! Pick two more cards to start with"
    ) : (
      <>
        <Everyone seats={waiting} /> must pick two cards
      </>
    ),
  launching_salvo: ({ seat }, table) => ask(seat, table, "Launch more, or end your salvo", "is launching missiles"),
  answering_salvo: ({ seat, against }, table) =>
    ask(
      seat,
      table,
      <>Answer {whose(against, "salvo")}, or hold your fire</>,
      <>may answer {whose(against, "salvo")}</>,
    ),
  moving_terrorist: ({ seat }, table) => ask(seat, table, "Move the terrorist to a lit hex", "is moving the terrorist"),
  choosing_sabotage: ({ seat }, table) =>
    ask(seat, table, "Pick one target for the terrorist, or none", "is picking the terrorist’s target"),
  resisting_sabotage: ({ attack }, table) =>
    ask(attack.victim, table, `Your ${attack.target} is hit! A knight would force a new roll`, "may force a new roll"),
  aiming_stolen_missile: ({ seat }, table) =>
    ask(seat, table, "Aim the stolen missile at a lit hex", "is aiming a stolen missile"),
};

export const sentences: Variant["sentences"] = {
  robber_moved: ({ seat, hex }) => did(seat, "moved the", <Named look={robber} />, "to", <Site at={hex} />),
  classic_game_won: ({ seat, points }) => did(seat, `won the classic game with ${points} points`),
  armageddon_began: () => headline(Cloud, "Uranium is found, and Armageddon begins"),
  point_cards_shown: ({ seat, count }) => did(seat, `laid ${counted(count, "point card")} face up`),

  missile_bought: ({ seat }) => did(seat, "bought a", missile),
  missiles_scrapped: ({ seat, count }) => did(seat, `had no room for ${counted(count, "missile")}, now scrapped`),
  missile_launched: ({ seat, hex, kind, against }) =>
    did(
      seat,
      against === undefined ? (
        "launched"
      ) : (
        <>
          answered <Who seat={against} /> with
        </>
      ),
      ...(kind === "thermonuclear" ? ["the", thermonuclear] : ["a", missile]),
      "at",
      <Site at={hex} />,
    ),
  fire_held: ({ seat }) => did(seat, "did not answer"),
  missile_struck: ({ seat, hex, kind }) => (
    <>
      <Icon art={Cloud} /> {whose(seat, WEAPONS[kind])} struck <Site at={hex} />
    </>
  ),
  missile_fell_in_sea: ({ seat }) => <>{whose(seat, "missile")} fell into the sea</>,
  blast_rolled: ({ seat, city, die, hit }) => (
    <>
      <Rolled dice={die} /> {whose(seat, city ? "city" : "settlement")} {hit ? "was hit" : "withstood the blast"}
    </>
  ),
  road_lost: ({ seat, edge }) => did(seat, "lost a road by", <Site at={edge} />),
  building_lost: ({ seat, corner }) => did(seat, "lost a building on", <Site at={corner} />),
  city_reduced: ({ seat, corner }) => did(seat, "had a city reduced to a settlement on", <Site at={corner} />),
  hex_cleaned_up: ({ seat, hex }) => did(seat, "cleaned up", <Site at={hex} />),

  coast_flooded: () => headline(Wave, "The sea rose, and swallowed the coast"),
  wrath_awoke: () => headline(Thorn, "Nature’s wrath is awake: a hex that pays gives triple, then destroys"),
  wrath_struck: ({ hexes }) => (
    <>
      {headline(Thorn, "Nature’s wrath struck")}
      {hexes.map((hex, index) => (
        <span key={hex}>
          {index > 0 ? " and " : " "}
          <Site at={hex} />
        </span>
      ))}
    </>
  ),
  pieces_swept_away: ({ seat, roads, settlements, cities }) => {
    const losses = [
      roads.length > 0 && counted(roads.length, "road"),
      settlements.length > 0 && counted(settlements.length, "settlement"),
      cities.length > 0 && (cities.length === 1 ? "1 city" : `${cities.length} cities`),
    ];
    return did(seat, "lost", losses.filter(Boolean).join(", "));
  },

  terrorist_moved: ({ seat, hex }) => did(seat, "moved the", terrorist, "to", <Site at={hex} />),
  terrorist_removed: () => <>The {terrorist} is gone, until the next 7 or knight</>,
  sabotage_forgone: ({ seat }) => did(seat, "made no attack"),
  sabotage_rolled: ({ attack, die, hit }) => (
    <>
      <Rolled dice={die} /> The attack on {targetOf(attack)} {hit ? "succeeded" : "failed"}
    </>
  ),
  missile_stolen: ({ seat, victim }) => did(seat, "stole a", missile, "from", <Who seat={victim} />),

  victory_declared: ({ seat }) => headline(Flag, did(seat, "declared victory")),
  declaration_lapsed: ({ seat }) => did(seat, "has lost the lead, and the declaration lapsed"),
  peace_kept: () => headline(Dove, "Not one missile was launched. Well done, all of you"),
};
