import { RoadBuilding, Trophy } from "../../art/cards";
import type { Event, MissileLaunchedEvent, MissileStruckEvent, Sabotage } from "../../protocol/generated";
import type { Headline, Table, Variant } from "../../table/model/types";
import { Everyone, Listed, place, who } from "../../table/text/phrases";
import { sentenceOf } from "../../table/text/sentences";
import { say } from "../../wording/say";
import { gainIf, lossIf } from "../classic/headlines";
import { Bomb, Cloud, Flag, Missile, Thermonuclear, Thorn, Wave } from "./art";
import { floodsAfter, threatsOf, warOf } from "./war";
import { words } from "./wording";
import { words as news } from "./wording/news";

const { log } = words;

function sweepsMineAway(events: readonly Event[], table: Table): boolean {
  return events.some((event) => event.type === "pieces_swept_away" && event.seat === table.seat);
}

function launched(launch: MissileLaunchedEvent, table: Table): Headline {
  const floods = floodsAfter([], table.view);
  const atMe = launch.seat !== table.seat && threatsOf([launch], table.view).some(({ seat }) => seat === table.seat);
  return {
    art: launch.kind === "thermonuclear" ? Thermonuclear : Missile,
    size: floods ? "huge" : "big",
    tone: lossIf(atMe),
    text: floods ? say`${words.salvo.willFlood} ${sentenceOf(launch, table)}` : undefined,
    outdated: (now) => !warOf(now).in_air.some(({ seat, hex }) => seat === launch.seat && hex === launch.hex),
  };
}

/** All the missiles in the air land in one move, and share one headline. */
function struck({ seat, kind, hex }: MissileStruckEvent, table: Table, events: readonly Event[]): Headline {
  const hexes = new Set(events.flatMap((event) => (event.type === "missile_struck" ? [event.hex] : [])));
  const hit = new Set(events.flatMap((event) => (event.type === "blast_rolled" && event.hit ? [event.seat] : [])));
  const strike = hexes.size > 1 ? news.strikes(hexes.size) : log.struck(who(seat), kind, place(hex));
  return {
    art: Cloud,
    size: "big",
    tone: lossIf(hit.has(table.seat ?? -1)),
    text: hit.size > 0 ? news.hit(strike, <Everyone seats={[...hit]} />) : news.missed(strike),
  };
}

/** A hit is final only once its victim has forced no new roll. */
function isResisted({ victim }: Sabotage, { view: { step } }: Table): boolean {
  return step?.type === "resisting_sabotage" && step.attack.victim === victim;
}

/** The loss of a piece is the terrorist's work, unless a blast took it or a rival built over an orphaned road. */
function pieceLost({ seat }: { seat: number }, table: Table, events: readonly Event[]): Headline | false {
  if (events.some(({ type }) => type === "missile_struck")) return false;
  const mine = seat === table.seat;
  const built = events.find((event) => event.type === "road_built");
  if (built) return mine && { art: RoadBuilding, size: "small", tone: "loss", text: news.builtOver(who(built.seat)) };
  return { art: Bomb, size: "big", ...(mine && { tone: "loss", text: news.sabotagedYou }) };
}

export const headlines: Variant["headlines"] = {
  classic_game_won: ({ seat }, table) => ({ art: Trophy, size: "huge", tone: gainIf(seat === table.seat) }),
  armageddon_began: () => ({ art: Cloud, size: "huge", text: log.armageddon }),

  missile_launched: launched,
  missile_struck: struck,
  coast_flooded: (_, table, events) => ({
    art: Wave,
    size: "huge",
    tone: lossIf(sweepsMineAway(events, table)),
    text: log.flooded,
  }),
  wrath_awoke: () => ({ art: Thorn, size: "huge", text: log.wrathAwoke }),
  wrath_struck: ({ hexes }, table, events) => ({
    art: Thorn,
    size: "huge",
    tone: lossIf(sweepsMineAway(events, table)),
    text: news.wrathStruck(<Listed parts={hexes.map(place)} />),
  }),

  sabotage_rolled: ({ attack, hit }, table) =>
    (!hit || isResisted(attack, table)) && {
      art: Bomb,
      size: "small",
      tone: gainIf(!hit && attack.victim === table.seat),
      outdated: (now) => hit && !isResisted(attack, now),
    },
  road_lost: pieceLost,
  building_lost: pieceLost,
  city_reduced: pieceLost,
  missile_stolen: ({ seat, victim }, table) => ({
    art: Bomb,
    size: "big",
    ...(victim === table.seat && { tone: "loss", text: news.stoleYourMissile(who(seat)) }),
  }),

  victory_declared: ({ seat }) => ({
    art: Flag,
    size: "huge",
    text: words.declared(who(seat)),
    outdated: (now) => !warOf(now).declared.includes(seat),
  }),
  declaration_lapsed: ({ seat }, table) => ({ art: Flag, size: "huge", tone: lossIf(seat === table.seat) }),
};
