#pragma once

#include "bots/network/features.hpp"

namespace hexhold::bots::cities_knights_bot {

FeatureBlock feature_block();

}  // namespace hexhold::bots::cities_knights_bot
