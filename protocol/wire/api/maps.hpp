#pragma once

// What `GET /api/maps/VARIANT/SEATS` answers: see docs/maps.md.

#include <optional>
#include <string>
#include <vector>

#include "protocol/json/encoded.hpp"
#include "protocol/text/encoding.hpp"

namespace hexhold::protocol {

struct MapRefusal {
  std::string message;
  EncodedKey key;
  std::optional<EncodedArguments> args;
};
HEXHOLD_DATA(MapRefusal, (message, key, args))

struct ListedMap {
  std::string key;          ///< its value of the option `map`
  Encoded<BoardTag> board;  ///< one way in which it might be dealt
  int min_seats = 0, max_seats = 0;
  std::optional<MapRefusal> refusal;  ///< why this game with this many seats can't use it
};
HEXHOLD_DATA(ListedMap, (key, board, min_seats, max_seats, refusal))

struct MapList {
  std::vector<ListedMap> maps;
};
HEXHOLD_MESSAGE(MapList, (maps))

}  // namespace hexhold::protocol
