#pragma once

#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>

namespace hexhold::server {

/// A request that will not be met. Thrown before anything has changed, and sent to the asker as an
/// `error`. The codes are listed in docs/protocol.md.
class Refused : public std::runtime_error {
 public:
  /// `its_code` and `its_reason` must be literals.
  Refused(std::string_view its_code, const std::string& sentence,
          std::optional<std::string_view> its_reason = {})
      : std::runtime_error{sentence}, code{its_code}, reason{its_reason} {}

  std::string_view code;
  std::optional<std::string_view> reason;
};

inline Refused no_such_room() {
  return {"no_room", "There is no room with that code. Check it and try again."};
}

inline Refused not_in_room() { return {"not_in_room", "Create or join a room first."}; }

inline Refused too_fast() {
  return {"rate_limited", "That was too fast. Wait a moment and try again."};
}

inline Refused too_many_wrong_codes() {
  return {"rate_limited", "Too many wrong codes were tried. Wait a minute and try again."};
}

}  // namespace hexhold::server
