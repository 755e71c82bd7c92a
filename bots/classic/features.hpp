#pragma once

#include "bots/network/features.hpp"

namespace hexhold::bots::classic_bot {

/// The features that every game's network has.
FeatureBlock feature_block();

}  // namespace hexhold::bots::classic_bot
