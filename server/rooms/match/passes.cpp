#include "server/rooms/match/passes.hpp"

#include "rules/classic/actions.hpp"
#include "server/rooms/lobby/seating.hpp"

namespace hexhold::server {

std::optional<Seat> AutomaticPasses::due(const State& state, std::optional<Seat> undoer) const {
  const std::optional<Seat> seat = classic::acting_at(state, Moment::special_phase);
  if (!seat || always.has(*seat)) return seat;
  const bool has_nothing_to_do =
      if_short_of_cards && seat != undoer && !classic::rules(state).might_buy(state, *seat);
  return has_nothing_to_do ? seat : std::nullopt;
}

AutomaticPasses automatic_passes(const storage::Room& room) {
  return {.always = seating::seats_where(
              room, [](const storage::Seat& seat) { return seat.skips_building; }),
          .if_short_of_cards = room.settings.auto_pass};
}

}  // namespace hexhold::server
