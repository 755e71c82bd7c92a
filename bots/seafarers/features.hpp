#pragma once

#include "bots/network/features.hpp"

namespace hexhold::bots::seafarers_bot {

/// What the sea adds to the classic features, whose sites already count ways by ship.
FeatureBlock feature_block();

}  // namespace hexhold::bots::seafarers_bot
