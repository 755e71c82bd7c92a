#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "protocol/text/encoding.hpp"

namespace hexhold::protocol {

namespace out {

struct Error {
  std::optional<std::string> id;
  std::string code;
  std::optional<std::string> reason;  ///< which rule refused an `illegal_move`
  std::string message;                ///< in English
  std::optional<EncodedKey> key;
  std::optional<EncodedArguments> args;  ///< left out if the phrase has no gaps
};
HEXHOLD_MESSAGE(Error, (id, code, reason, message, key, args))

struct Explanation {
  std::optional<std::string> id;
  std::string reason;
  std::string message;  ///< in English
  std::optional<EncodedKey> key;
  std::optional<EncodedArguments> args;  ///< left out if the phrase has no gaps
};
HEXHOLD_MESSAGE(Explanation, (id, reason, message, key, args))

}  // namespace out

/// `id` is that of the message which is answered.
out::Error make_error(std::string_view code, const Text& text, std::optional<std::string> id = {},
                      std::optional<std::string_view> reason = {});
out::Explanation make_explanation(std::string_view reason, const Text& text,
                                  std::optional<std::string> id = {});

}  // namespace hexhold::protocol
