/** What a picker offers: the game's maps, the room's copy of a player's map, and the player's own. */
import { mapOption, nameOfMap, optionsInForce, valueInWords } from "../../protocol/catalog";
import type { Board, ListedMap, MapChoice, MapText, OwnMap, RoomMap } from "../../protocol/generated";
import type { GameInfo, Options } from "../../protocol/types";
import { pointsOn } from "../../variants/houseRules";
import { words } from "../../wording/shell";
import { rememberedOptions } from "../remembered";
import { changed, takesTarget } from "../setup";

/** A player's map, as far as a picker needs it. */
export type PlayersMap = Required<RoomMap> & { board: Board; refusal?: MapText };

/** What a map is picked for. */
export interface MapTable {
  game: GameInfo;
  seats: number;
  options: Options;
  own_map?: MapChoice;
  /** The room's copy of a map, which may be someone else's, or have been edited or deleted since. */
  copy?: PlayersMap;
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

/** The seats that a map takes in this game, and the points that win on it under these house rules. */
function factsOf(map: ListedMap | PlayersMap, { game, seats }: MapTable, options: Options): string[] {
  const [fewest, most] = [Math.max(map.min_seats, game.min_seats), Math.min(map.max_seats, game.max_seats)];
  const target = optionsInForce(game, seats, options).points_to_win;
  const points = target !== undefined && (Number(target) || pointsOn(map.board, game));
  return [most > 1 && fewest <= most && words.players(fewest, most), points && words.pointsWin(points)].filter(
    (fact) => typeof fact === "string",
  );
}

/** The house rules that the table would have on one of the game's own maps. */
function optionsOnBuiltIn({ game, ...table }: MapTable): Options {
  if (!table.own_map) return table.options;
  return changed({ ...table, variant: game.id }, { own_map: undefined }, game, rememberedOptions(game)).options;
}

function optionsOnOwn({ board: { points } }: PlayersMap, { game, options }: MapTable): Options {
  if (!takesTarget(game)) return options;
  return points ? { points_to_win: points } : {};
}

export function builtInChoices(maps: readonly ListedMap[], table: MapTable): Choice[] {
  const option = mapOption(table.game);
  if (!option) return [{ key: "usual", name: words.usualIsland, facts: [], isChosen: !table.own_map }];
  const options = optionsOnBuiltIn(table);
  return maps.map((map) => ({
    key: map.key,
    name: valueInWords(option, map.key),
    board: map.board,
    facts: factsOf(map, table, options),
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
    facts: factsOf(map, table, isChosen(map) ? table.options : optionsOnOwn(map, table)),
    note: noteOn(map),
    refusal: map.refusal,
    isChosen: isChosen(map),
    map,
  }));
}
