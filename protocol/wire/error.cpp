#include "protocol/wire/error.hpp"

#include <utility>

namespace hexhold::protocol {

out::Error make_error(std::string_view code, const Text& text, std::optional<std::string> id,
                      std::optional<std::string_view> reason) {
  return {.id = std::move(id),
          .code = std::string{code},
          .reason = std::optional<std::string>{reason},
          .message = text.english(),
          .key = encode_key(text),
          .args = encode_arguments(text)};
}

out::Explanation make_explanation(std::string_view reason, const Text& text,
                                  std::optional<std::string> id) {
  return {.id = std::move(id),
          .reason = std::string{reason},
          .message = text.english(),
          .key = encode_key(text),
          .args = encode_arguments(text)};
}

}  // namespace hexhold::protocol
