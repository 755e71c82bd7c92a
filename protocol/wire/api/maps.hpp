#pragma once

// What the routes for maps answer: see docs/maps.md. Times are Unix seconds.

#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "protocol/json/encoded.hpp"
#include "protocol/maps/map_shape.hpp"
#include "protocol/text/encoding.hpp"

namespace hexhold::protocol {

/// A sentence about a map, in English and as a key with arguments.
struct MapText {
  std::string message;
  EncodedKey key;
  std::optional<EncodedArguments> args;
};
HEXHOLD_DATA(MapText, (message, key, args))

struct ListedMap {
  std::string key;          ///< its value of the option `map`
  Encoded<BoardTag> board;  ///< one way in which it might be dealt
  int min_seats = 0, max_seats = 0;
  std::optional<MapText> refusal;  ///< why this game with this many seats can't use it
};
HEXHOLD_DATA(ListedMap, (key, board, min_seats, max_seats, refusal))

struct MapList {
  std::vector<ListedMap> maps;
};
HEXHOLD_MESSAGE(MapList, (maps))

/// A built-in map, for the editor to start from.
struct MapTemplate {
  MapText title;
  maps::MapFile file;
  Encoded<BoardTag> board;
};
HEXHOLD_DATA(MapTemplate, (title, file, board))

struct MapTemplates {
  std::vector<MapTemplate> templates;
};
HEXHOLD_MESSAGE(MapTemplates, (templates))

struct MapProblem {
  MapText text;
  bool is_warning = false;          ///< the map can be played in spite of it
  std::vector<std::string> places;  ///< the hexes, corners and edges to mark
  std::optional<int> pool;          ///< the one at fault
};
HEXHOLD_DATA(MapProblem, (text, is_warning, places, pool))

/// Whether one game can be played on a map, and by how many.
struct MapGame {
  std::string variant;
  int min_seats = 0, max_seats = 0, usual_seats = 0;  ///< all 0 if it is refused
  std::optional<MapText> refusal;
  std::optional<int> points;    ///< those that win unless a table names others, if any do
  std::optional<MapText> note;  ///< what the game leaves out of the map
};
HEXHOLD_DATA(MapGame, (variant, min_seats, max_seats, usual_seats, refusal, points, note))

struct MapLimits {
  int hexes = 0, bytes = 0, name_length = 0;
  int maps = 0;  ///< for each player
};
HEXHOLD_DATA(MapLimits, (hexes, bytes, name_length, maps))

/// All that the server has to say about a map, which need not be playable yet.
struct MapReport {
  maps::MapFile file;  ///< with its automatic pools filled
  std::vector<MapProblem> problems;
  std::vector<MapText> left_out;           ///< what the file had, and the map has not
  std::vector<MapGame> games;              ///< every game, or none if the map can't be dealt
  std::optional<Encoded<BoardTag>> board;  ///< one deal
  MapLimits limits;
};
HEXHOLD_MESSAGE(MapReport, (file, problems, left_out, games, board, limits))

/// How some games between bots went on a map.
struct MapTrial {
  int games = 0, finished = 0;
  int turns = 0;          ///< of all the finished games together
  std::vector<int> wins;  ///< by seat
};
HEXHOLD_MESSAGE(MapTrial, (games, finished, turns, wins))

/// A player's map, as a list shows it.
struct OwnMap {
  std::string id;   ///< the secret in its link
  int version = 0;  ///< rises with each edit
  std::string name, author;
  std::int64_t changed_at = 0;
  Encoded<BoardTag> board;
  int min_seats = 0, max_seats = 0;
  std::vector<MapGame> games;
  std::optional<MapText> refusal;  ///< why the game and seats that were asked about can't use it
};
HEXHOLD_DATA(OwnMap,
             (id, version, name, author, changed_at, board, min_seats, max_seats, games, refusal))

struct OwnMaps {
  std::vector<OwnMap> maps;  ///< the last changed first
  MapLimits limits;
};
HEXHOLD_MESSAGE(OwnMaps, (maps, limits))

struct SavedMap {
  OwnMap map;
  maps::MapFile file;
  bool is_mine = false;
  std::vector<MapText> left_out;  ///< of a file that has just been stored
};
HEXHOLD_MESSAGE(SavedMap, (map, file, is_mine, left_out))

using MapAnswer = std::variant<MapList, MapTemplates, MapReport, MapTrial, OwnMaps, SavedMap>;

}  // namespace hexhold::protocol
