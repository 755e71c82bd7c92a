#pragma once

#include <string>

namespace hexhold::protocol {

/// The JSON Schema (draft-07) of every message, made from the structs that the server uses.
/// It is kept in protocol/schema.json, from which the client's types are generated.
std::string schema();

}  // namespace hexhold::protocol
