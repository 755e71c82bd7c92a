#pragma once

#include <vector>

#include "protocol/record/record.hpp"

namespace hexhold::test {

/// A short game that ends with a move of a certain type.
struct Sample {
  protocol::Record record;
  State before_last_move;
};

/// Plays seeded random games of every rule set. For each it keeps the shortest way to each type of
/// move, and the shortest whole game.
std::vector<Sample> play_samples();

}  // namespace hexhold::test
