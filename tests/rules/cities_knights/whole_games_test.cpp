#include "protocol/json/writer.hpp"
#include "tests/rules/cities_knights/province.hpp"
#include "tests/support/random_game.hpp"

namespace hexhold::test::province {
namespace {

/// With two progress cards and two levels on each track for everyone, so that cards get played.
State well_stocked(const Setup& setup, Random& random) {
  State state = start(setup, setup.game->deal(setup, random));
  Chance chance{random};
  Play play{state, chance, nullptr};
  for (const Seat seat : state.seats()) {
    expansion(play)[seat].levels = {2, 2, 2};
    for (const Track track : {science, politics}) draw_progress(play, seat, track);
  }
  return state;
}

TEST_CASE("K44 in random games on every map, dealing the secrets again changes nobody's view") {
  for (int map = 0; map < std::ssize(cities_knights::map_choices); ++map) {
    INFO("map ", map);
    Setup setup{cities_knights::game(), 3 + (map % 3)};
    setup.set(cities_knights::map_option, map);
    SeededRandom random{index(map)};
    play_random_game(well_stocked(setup, random), random, [&](const PlayedMove& move) {
      const State& state = move.after;
      REQUIRE(state.game().broken_invariant(state).value_or("") == "");
      if (state.outcome) return;
      const Seat seat = waiting(state).front();
      REQUIRE_FALSE(refusal(state, seat, default_move(state, seat).value()));

      const State redrawn = redraw_secrets(state, seat, random);
      REQUIRE(state.game().broken_invariant(redrawn).value_or("") == "");
      REQUIRE(protocol::write(setup, seen_by(full_view(redrawn), seat)) ==
              protocol::write(setup, seen_by(full_view(state), seat)));
    });
  }
}

}  // namespace
}  // namespace hexhold::test::province
