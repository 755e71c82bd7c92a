#pragma once

#include <nlohmann/json.hpp>
#include <string>
#include <vector>

namespace hexhold::test {

/// The protocol/schema.json of version 0.1.0.
const nlohmann::json& released_schema();

/// The name of the definition that a node with a `$ref` refers to.
std::string referred_name(const nlohmann::json& node);

/// Each way in which `later` breaks a promise of `earlier`, with its place. A schema may gain
/// definitions, properties, union members and enum words, but may lose or retype none. It may
/// require no more of clients, and promise them no less.
std::vector<std::string> breaking_changes(const nlohmann::json& earlier,
                                          const nlohmann::json& later);

}  // namespace hexhold::test
