#include "rules/escape/actions.hpp"

namespace hexhold::escape {
namespace {

constexpr Timetable for_three{
    .harbors_fail = 18, .collapses = {18, 21, 24, 27, 30, 33}, .last_round = 35};
constexpr Timetable for_four{.harbors_fail = 9, .collapses = {9, 12, 15}, .last_round = 17};

void collapse(Play& play) {
  Dice dice = play.chance().dice();
  while (dice.sum() == 7) dice = play.chance().dice();

  Board& board = play.state().board;
  const Hexes hexes = board.showing(dice.sum());
  for (const Hex hex : hexes) board[hex].number.reset();
  if (hexes.any()) progress(play).collapsed.push_back(static_cast<Count>(dice.sum()));
  play.emit(everyone, NumberCollapsed{dice, hexes});
}

}  // namespace

const Timetable& timetable(const State& state) {
  return state.setup.seats == 3 ? for_three : for_four;
}

void horseman_arrives(Play& play) {
  const Timetable& due = timetable(play.state());
  const int round = play.turn().round;
  play.emit(everyone, HorsemanRode{round});

  if (round == due.harbors_fail) {
    play.state().board.harbors.clear();
    play.state().update_derived();
    play.emit(everyone, HarborsFailed{});
  }
  if (std::ranges::count(due.collapses, round) > 0) collapse(play);
}

}  // namespace hexhold::escape
