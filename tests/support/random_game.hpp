#pragma once

#include <functional>
#include <string>
#include <vector>

#include "protocol/journal/journal.hpp"
#include "rules/core/engine.hpp"

namespace hexhold::test {

/// One move of a game, and all that it did.
struct PlayedMove {
  const State& before;
  const State& after;
  const protocol::Transition& transition;
  protocol::JournalEntry stored;
};

/// A short game of each kind, with the options on that move cards in unusual ways.
std::vector<Setup> short_games();
/// Only these games were ever stored without transfers.
std::vector<Setup> short_games_of_first_release();

/// Plays random moves to the end of the game, with trades, and a resignation if it drags on.
void play_random_game(State state, Random& random,
                      const std::function<void(const PlayedMove&)>& on_move);

/// A move's stored events as the first release wrote them.
std::string without_transfers(std::string_view stored_events);

}  // namespace hexhold::test
