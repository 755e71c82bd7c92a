#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

namespace hexhold::bots {

enum class Level : std::uint8_t { random, easy, normal, hard, expert };

std::span<const Level> levels();
std::string_view name_of(Level level);
std::optional<Level> level_named(std::string_view name);

}  // namespace hexhold::bots
