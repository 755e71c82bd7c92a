#pragma once

#include "rules/core/phrase.hpp"

namespace hexhold::protocol {

/// What the server says about keeping and sharing maps.
struct OwnMapPhrases {
  Phrase no_such_map{"own_map.no_such_map", "There is no such map. It may have been deleted."};
  Phrase not_own{"own_map.not_own", "Only its author can change this map. Make a copy of it."};
  Phrase edited_elsewhere{"own_map.edited_elsewhere",
                          "This map has been changed elsewhere since you opened it."};
  Phrase too_many{"own_map.too_many", "You can keep up to {} maps. Delete one first."};
  Phrase server_full{"own_map.server_full",
                     "This server has no room for another map. Tell whoever runs it."};
  Phrase in_record{"own_map.in_record", "The map in this record can't be used. {}"};
};
inline constexpr OwnMapPhrases own_map_phrases;

}  // namespace hexhold::protocol
