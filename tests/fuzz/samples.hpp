#pragma once

#include <vector>

#include "protocol/record/record.hpp"

namespace hexhold::test {

/// A game up to a move of some type.
struct Sample {
  protocol::Record record;
  State before_last_move;
};

/// For each game and each type of move, the shortest of some random games that ends with such a
/// move, and the shortest that is over. The same every time.
std::vector<Sample> play_samples();

}  // namespace hexhold::test
