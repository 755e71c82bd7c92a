#pragma once

#include "rules/classic/classic.hpp"
#include "rules/seafarers/phrases.hpp"

// Klaus Teuber's Seafarers. The rules are a layer: see seafaring.hpp.
namespace hexhold::seafarers {

/// Each key is the name of a file in rules/maps/files/.
inline constexpr std::array<Choice, 5> map_choices{{{"new_shores", phrases.new_shores},
                                                    {"four_islands", phrases.four_islands},
                                                    {"fog", phrases.fog},
                                                    {"desert", phrases.desert},
                                                    {"new_world", phrases.new_world}}};
inline constexpr Option map_option = [] {
  Option option = classic::options::map;
  option.choices = map_choices;
  option.written_if_standard = true;
  return option;
}();

/// While it is off, the map's own target holds.
inline constexpr Option points_option = [] {
  Option option = classic::options::points_to_win;
  option.standard = 0;
  option.can_be_off = true;
  return option;
}();

const Map& chosen_map(const Setup& setup);
std::optional<Phrase> sea_map_refusal(const Map& map);
std::optional<BoardFault> sea_board_fault(const Setup& setup, const Board& board);

/// Adds this expansion's types to those of the game beneath it.
Vocabulary with_sea_types(Vocabulary vocabulary);

const classic::Classic& game();

}  // namespace hexhold::seafarers
