#pragma once

#include "bots/strategy.hpp"

namespace hexhold::bots::new_catan_bot {

/// The bots value each alien benefit, and discount one that the infiltrator blocks.
Strategy strategy();

}  // namespace hexhold::bots::new_catan_bot
