#pragma once

#include "bots/network/features.hpp"

namespace hexhold::bots::thermonuclear_bot {

FeatureBlock feature_block();

}  // namespace hexhold::bots::thermonuclear_bot
