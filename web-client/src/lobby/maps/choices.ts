/** What a picker offers: the game's maps, the room's copy of a player's map, and the player's own. */
import { mapOption, nameOfMap, optionsInForce, valueInWords } from "../../protocol/catalog";
import type { Board, ListedMap, MapChoice, MapGame, MapText, OwnMap, RoomMap } from "../../protocol/generated";
import type { GameInfo, Options } from "../../protocol/types";
import { pointsOn } from "../../variants/houseRules";
import { words } from "../../wording/shell";
import { rememberedOptions } from "../model/remembered";
import { changed, takesTarget } from "../model/setup";

/** A player's map, as far as a picker needs it. */
export type PlayersMap = Required<RoomMap> & { board: Board; refusal?: MapText; games?: MapGame[] };

/** What a map is picked for. */
export interface MapTable {
  game: GameInfo;
  seats: number;
  options: Options;
  own_map?: MapChoice;
  /** The room's copy of a map, which may be someone else's, or have been edited or deleted since. */
  copy?: PlayersMap & { points?: number };
}

export interface Choice {
  key: string;
  name: string;
  /** The usual island of a game that has no other has none. */
  board?: Board;
  facts: string[];
  note?: string;
  refusal?: MapText;
  isChosen: boolean;
  /** Choosing it picks this map of a player's, or else sets these house rules. */
  map?: PlayersMap;
  options?: Options;
}

/** The seats that a map takes in this game, and the points that win on it. */
function factsOf(map: ListedMap | PlayersMap, game: GameInfo, points: number | undefined): string[] {
  const [fewest, most] = [Math.max(map.min_seats, game.min_seats), Math.min(map.max_seats, game.max_seats)];
  return [most > 1 && fewest <= most && words.players(fewest, most), points && words.pointsWin(points)].filter(
    (fact) => typeof fact === "string",
  );
}

/** What the house rules would set the target to on one of the game's own maps, or 0 if they leave it to the map. */
function ruledTarget({ game, ...table }: MapTable): number {
  const setup = { ...table, variant: game.id };
  const { options } = table.own_map ? changed(setup, { own_map: undefined }, game, rememberedOptions(game)) : setup;
  return Number(optionsInForce(game, table.seats, options).points_to_win ?? 0);
}

function pointsOnOwn(map: PlayersMap, { game, options, copy }: MapTable): number | undefined {
  if (!game.options.some(({ key }) => key === "points_to_win")) return undefined;
  if (copy?.id === map.id && copy.version === map.version) return copy.points;
  if (map.refusal) return undefined;
  const mapsOwn = map.games?.find(({ variant }) => variant === game.id)?.points;
  return (!takesTarget(game) && Number(options.points_to_win)) || mapsOwn;
}

export function builtInChoices(maps: readonly ListedMap[], table: MapTable): Choice[] {
  const option = mapOption(table.game);
  if (!option) return [{ key: "usual", name: words.usualIsland, facts: [], isChosen: !table.own_map }];
  const target = ruledTarget(table);
  return maps.map((map) => ({
    key: map.key,
    name: valueInWords(option, map.key),
    board: map.board,
    facts: factsOf(map, table.game, target || pointsOn(map.board, table.game)),
    refusal: map.refusal,
    isChosen: !table.own_map && map.key === (table.options.map ?? option.default),
    options: { map: map.key },
  }));
}

/** Those that suit the table come first. */
export function ownChoices(mine: readonly OwnMap[], table: MapTable): Choice[] {
  const { copy, own_map: chosen } = table;
  const stored = mine.find(({ id }) => id === copy?.id);
  const apart = copy && stored?.version !== copy.version ? [copy] : [];
  const sorted = [...mine].sort((a, b) => Number(!!a.refusal) - Number(!!b.refusal));
  const isChosen = ({ id, version }: PlayersMap) => id === chosen?.id && version === (chosen.version ?? version);
  const noteOn = (map: PlayersMap) => {
    if (!stored || apart.length === 0 || map.id !== stored.id) return undefined;
    return map === stored ? words.laterVersion : words.earlierVersion;
  };
  return [...apart, ...sorted].map((map) => ({
    key: `${map.id}.${map.version}`,
    name: nameOfMap(map),
    board: map.board,
    facts: factsOf(map, table.game, pointsOnOwn(map, table)),
    note: noteOn(map),
    refusal: map.refusal,
    isChosen: isChosen(map),
    map,
  }));
}
