#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "rules/core/phrase.hpp"
#include "rules/reflect/describe.hpp"

namespace hexhold {

enum class OptionKind : std::uint8_t { flag, number, choice };
HEXHOLD_ENUM(OptionKind, flag, number, choice)

struct Choice {
  std::string_view key;
  Phrase label;
};

/// The key of the option that chooses among a game's maps.
inline constexpr std::string_view map_option_key = "map";

/// A house rule that a game offers. Its value is a small number: 0 or 1 for a flag, and a
/// position in `choices` for a choice.
struct Option {
  std::string_view key;
  std::uint8_t slot = 0;  ///< where a Setup keeps its value; no two options of a game share one
  Phrase label;
  Phrase help;
  OptionKind kind = OptionKind::flag;
  int standard = 0;
  int min = 0, max = 1;     ///< of a number
  bool can_be_off = false;  ///< the number may also be 0, which switches the rule off
  std::span<const Choice> choices;
  int min_seats = 1;
  /// False for an option that is newer than its game, whose older records must not gain it.
  bool written_if_standard = true;
  /// False for one that the other options rule out, so that only its standard value is taken.
  bool applies = true;
};

}  // namespace hexhold
