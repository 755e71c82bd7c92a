#pragma once

#include <vector>

#include "bots/coach/advantage.hpp"

namespace hexhold::bots::zombies_bot {

std::vector<Advantage> advantages();

}  // namespace hexhold::bots::zombies_bot
