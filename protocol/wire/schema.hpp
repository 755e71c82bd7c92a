#pragma once

#include <string>

namespace hexhold::protocol {

/// Returns the JSON Schema (draft-07) of every message, made from the structs that the server uses.
/// A copy is kept in protocol/schema.json, and the client's types are generated from that.
std::string schema();

}  // namespace hexhold::protocol
