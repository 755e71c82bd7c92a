import { ResourceCards } from "../../art/goods";
import { useTable } from "../../table/model/context";
import { legalOf, may } from "../../table/model/moves";
import { isCity, isMyMove, paintOfSeat } from "../../table/model/queries";
import type { Table, Variant } from "../../table/model/types";
import { Cards, Everyone, Good, promptFor } from "../../table/text/phrases";
import { prompts as classicPrompts } from "../classic/logText";
import { moves as classic, inMyColor, pricesOf } from "../classic/moves";
import { PickForm } from "../classic/PickForm";
import { isUndoable } from "../classic/undoable";
import { prompts as seaPrompts } from "../seafarers/logText";
import { Metropolis, SmallWall } from "./art/buildings";
import { PlacedMetropolis, PlacedWall } from "./board/pieces";
import { knightMoves } from "./knights/moves";
import { tracks } from "./looks";
import { ABILITY_LEVEL, holdingsOf, isAtSea, levelOf, priceOf, type Track } from "./realm";
import { words } from "./wording";

const { begun } = words;

function WallPreview({ move }: { move: { corner: string } }) {
  const table = useTable();
  return <PlacedWall place={move.corner} paint={paintOfSeat(table.seat, table)} />;
}

const nextLevel = (track: Track, table: Table) => (levelOf(table.seat, track, table)?.level ?? 0) + 1;

function improvementLabel({ track, corner }: { track: Track; corner?: string }, table: Table) {
  const name = words.level(tracks[track].name, nextLevel(track, table));
  return (
    <span className="improvement">
      {corner ? words.withMetropolis(name) : name} <Cards cards={priceOf(track, table)} />
    </span>
  );
}

function gainOf({ track, corner }: { track: Track; corner?: string }, table: Table): string | undefined {
  if (corner) return undefined;
  const { name } = words.abilities[track];
  return nextLevel(track, table) === ABILITY_LEVEL ? `${name}: ${words.shortAbilities[track]}` : words.moreDraws;
}

function improvementPrompt(table: Table): string {
  const atCity = legalOf("improve", table).map(({ corner }) => corner !== undefined);
  if (!atCity.includes(true)) return begun.improve;
  return atCity.includes(false) ? begun.improveOrMetropolis : begun.metropolis;
}

export const moves: Variant["moves"] = {
  buy_card: { name: classic.buy_card.name, button: "none" },
  ...knightMoves,
  build_wall: {
    name: words.wall,
    key: "w",
    art: inMyColor(SmallWall),
    button: "bar",
    prompt: () => begun.wall,
    label: () => words.buildWall,
    undoable: (_, table) => isUndoable(0, table),
    Preview: WallPreview,
    prices: (table) => pricesOf("wall", table),
    left: (table) => holdingsOf(table.seat, table)?.wall_supply,
  },
  improve: {
    name: words.improve,
    key: "b",
    art: inMyColor(Metropolis),
    armed: true,
    asks: true,
    help: words.improveHelp,
    prompt: improvementPrompt,
    label: improvementLabel,
    warn: gainOf,
    Preview: ({ move }) => move.corner && <PlacedMetropolis place={move.corner} track={move.track} />,
  },
  lose_city: {
    name: words.loseCity,
    label: () => words.giveUpCity,
    warn: ({ corner }, table) => holdingsOf(table.seat, table)?.walls.includes(corner) && words.losesWall,
  },
  use_aqueduct: {
    name: words.aqueduct,
    art: ResourceCards,
    button: "main",
    urgent: true,
    Form: PickForm,
    label: ({ resource }) => (resource ? <Good good={resource} /> : words.takeNothing),
  },
};

export const prompts: Variant["prompts"] = {
  place_city: ({ seat }, table) => promptFor(seat, table, words.prompts.city),
  place_road(step, table) {
    if (step.seat !== table.seat || !isCity(step.from, table)) {
      return (isAtSea(table) ? seaPrompts : classicPrompts).place_road?.(step, table);
    }
    return may(table, "build_ship") ? words.prompts.roadOrShip : words.prompts.road;
  },
  losing_cities: (_, table) =>
    isMyMove(table)
      ? words.prompts.loseCity
      : words.prompts.losingCities(<Everyone seats={table.view.waiting} />, table.view.waiting.length),
  using_aqueduct: ({ seat }, table) => promptFor(seat, table, words.prompts.aqueduct),
  retreating: ({ seat }, table) => promptFor(seat, table, words.prompts.retreat),
  chasing: ({ seat }, table) => promptFor(seat, table, words.prompts.chase),
};
