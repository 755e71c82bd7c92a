#pragma once

#include <array>
#include <cstddef>

namespace hexhold::test {

/// A game that version 0.1.0 served from start to end. It has three files: NAME.record.json,
/// NAME.transcript and NAME.statistics.csv.
struct ReleasedGame {
  const char* name;
  const char* variant;
  std::size_t seats;
  const char* options;
  char seed_digit;             ///< The seed is this hex digit, repeated.
  const char* bot = "normal";  ///< The level that made most of the moves.
};

inline constexpr auto released_games = std::to_array<ReleasedGame>({
    {"classic", "classic", 3, "{}", '1'},
    {"classic-for-five", "classic", 5,
     R"({"points_to_win":6,"extra_building":"paired","dice":"deck","layout":"balanced",
         "friendly_robber":true,"volcano":true,"gold":true,"technology":true})",
     '2'},
    {"zombies", "zombies", 3, R"({"discard_on_seven":true})", '3'},
    {"solitaire", "solitaire", 1, "{}", '4'},
    {"escape", "escape", 3, "{}", '5'},
    {"new_catan", "new_catan", 3, "{}", '6'},
    {"thermonuclear", "thermonuclear", 3, "{}", '7'},
    {"solitaire-at-random", "solitaire", 1, "{}", '9', "random"},
    {"new_catan-for-four", "new_catan", 4, "{}", 'a'},
    {"thermonuclear-continuation", "thermonuclear", 3, R"({"continuation":true})", 'b'},
    {"thermonuclear-at-random", "thermonuclear", 3, "{}", 'c', "random"},
});

}  // namespace hexhold::test
