#pragma once

#include "rules/cities_knights/phrases.hpp"
#include "rules/classic/classic.hpp"
#include "rules/seafarers/seafarers.hpp"

// Klaus Teuber's Cities & Knights. The rules are a layer: see layer.hpp.
namespace hexhold::cities_knights {

/// The classic island, and then the maps of Seafarers.
inline constexpr auto map_choices = [] {
  std::array<Choice, seafarers::map_choices.size() + 1> choices{{{"none", phrases.no_map}}};
  std::ranges::copy(seafarers::map_choices, choices.begin() + 1);
  return choices;
}();
inline constexpr Option map_option = [] {
  Option option = classic::options::map;
  option.help = phrases.map_help;
  option.choices = map_choices;
  return option;
}();

/// While it is off, the target of K73 or K79 holds.
inline constexpr Option points_option = [] {
  Option option = seafarers::points_option;
  option.help = phrases.points_to_win_help;
  option.min = 4;
  return option;
}();

/// The game on the classic island. A Setup whose `map` is set changes to `game_at_sea`.
const classic::Classic& game();
const classic::Classic& game_at_sea();

/// What the two have in common.
GameInfo shared_info();
classic::Parameters shared_parameters();
const Map& chosen_map(const Setup& setup);
const Game& chosen_game(const Setup& setup);

/// Whether the barbarians, a knight or a progress card could ever again change a score (G4).
bool can_own_points_change(const State& state);

}  // namespace hexhold::cities_knights
