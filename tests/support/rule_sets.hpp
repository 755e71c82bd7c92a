#pragma once

#include <algorithm>
#include <vector>

#include "rules/catalog.hpp"

namespace hexhold::test {

/// A small table of each game, and one more wherever a map brings rules of its own, as the sea does
/// in Cities & Knights.
inline std::vector<Setup> table_of_each_rule_set() {
  std::vector<Setup> tables;
  for (const Game* game : catalog()) {
    const GameInfo& info = game->info();
    const Setup usual{*game, std::clamp(3, info.min_seats, info.max_seats)};
    tables.push_back(usual);

    const auto maps = std::ranges::find(info.options, map_option_key, &Option::key);
    if (maps == info.options.end()) continue;
    for (int map = 0; map < std::ssize(maps->choices); ++map) {
      const Setup other = Setup{usual}.set(*maps, map);
      if (std::ranges::count(tables, other.game, &Setup::game) == 0) tables.push_back(other);
    }
  }
  return tables;
}

}  // namespace hexhold::test
