#pragma once

#include <string_view>

#include "protocol/text/text.hpp"
#include "rules/core/board/fault.hpp"

namespace hexhold::protocol {

/// The fault's phrase, with its place in the gap if it has one.
inline Text text_of(const BoardFault& fault) {
  const bool has_gap = fault.phrase.english.find("{}") != std::string_view::npos;
  return has_gap ? Text{fault.phrase, fault.place} : Text{fault.phrase};
}

}  // namespace hexhold::protocol
