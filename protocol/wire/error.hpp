#pragma once

#include <optional>
#include <string>

#include "rules/reflect/describe.hpp"

namespace hexhold::protocol::out {

struct Error {
  std::optional<std::string> id;
  std::string code;
  std::optional<std::string> reason;  ///< which rule refused an `illegal_move`
  std::string message;
};
HEXHOLD_MESSAGE(Error, (id, code, reason, message))

struct Explanation {
  std::optional<std::string> id;
  std::string reason, message;
};
HEXHOLD_MESSAGE(Explanation, (id, reason, message))

}  // namespace hexhold::protocol::out
