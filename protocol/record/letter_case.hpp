#pragma once

#include "protocol/json/reader.hpp"

namespace hexhold::protocol {

/// Puts every key and every word but the players' names in its standard case. Throws BadInput if
/// two keys then clash, and calls the document `whole`.
void standardize_case(Json& json, Phrase whole);

}  // namespace hexhold::protocol
