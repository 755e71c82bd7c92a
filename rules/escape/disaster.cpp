#include "rules/escape/actions.hpp"

namespace hexhold::escape {
namespace {

/// Blight, flood, famine, disease and cave-in: the die's first five faces.
constexpr std::array disasters{Good::lumber, Good::brick, Good::grain, Good::wool, Good::ore};
constexpr int horseman_face = 6;

}  // namespace

void Escape::seven(Play& play) const {
  classic::call_for_discards(play);
  play.then(ThrowDisasterDie{});
}

void ThrowDisasterDie::run(Play& play) const {
  const int die = play.chance().die();
  std::optional<Good>& disaster = progress(play).disaster;
  disaster = die == horseman_face ? std::nullopt : std::optional{disasters[index(die - 1)]};
  play.emit(everyone, DisasterRolled{play.turn().seat, die, disaster});
  if (disaster) return;

  ++play.turn().round;
  horseman_arrives(play);
}

Hexes threatened(const State& state) {
  const std::optional<Good> disaster = progress(state).disaster;
  if (!disaster) return {};
  return state.board.where(
      [&](const Tile& tile) { return tile.number && yield_of(tile.terrain) == disaster; });
}

void Escape::produce(Play& play, Dice dice) const {
  const State& state = play.state();
  const Hexes rolled = producing(state, dice.sum());
  const Hexes struck = rolled & threatened(state);
  if (struck.any())
    play.emit(everyone, DisasterStruck{std::exchange(progress(play).disaster, {}).value(), struck});
  classic::pay_out(play, classic::harvest_of(state, rolled - struck));
}

}  // namespace hexhold::escape
