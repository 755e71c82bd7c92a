#pragma once

#include <span>
#include <string>
#include <string_view>

#include "bots/network/network.hpp"

// A weights file is text. Each line holds a name, and then a whole number of thousandths for each
// hidden unit. The name is a feature's, or "biases", or "output".
namespace hexhold::bots {

/// Reads a network for the features of these names. A feature that the text leaves out starts at
/// zero. Throws std::runtime_error for an unknown or repeated name, a malformed line, or a text
/// without biases or output.
Network parse_weights(std::string_view text, std::span<const std::string> feature_names);

std::string format_weights(const Network& network, std::span<const std::string> feature_names);

}  // namespace hexhold::bots
