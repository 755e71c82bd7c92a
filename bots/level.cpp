#include "bots/level.hpp"

#include <array>

#include "rules/core/ids.hpp"

namespace hexhold::bots {
namespace {

constexpr std::array all_levels{Level::random, Level::easy, Level::normal, Level::hard,
                                Level::expert};
constexpr std::array<std::string_view, all_levels.size()> level_names{"random", "easy", "normal",
                                                                      "hard", "expert"};

}  // namespace

std::span<const Level> levels() { return all_levels; }

std::string_view name_of(Level level) { return level_names[index(level)]; }

std::optional<Level> level_named(std::string_view name) {
  for (const Level level : all_levels)
    if (name_of(level) == name) return level;
  return std::nullopt;
}

}  // namespace hexhold::bots
