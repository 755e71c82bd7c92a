#pragma once

#include <vector>

#include "bots/coach/advantage.hpp"

namespace hexhold::bots::cities_knights_bot {

std::vector<Advantage> advantages();

}  // namespace hexhold::bots::cities_knights_bot
