#include "protocol/wire/error.hpp"

#include <nlohmann/json.hpp>
#include <utility>

#include "protocol/json/reader.hpp"

namespace hexhold::protocol {
namespace {

Json text_as_json(const Text& text);

Json arguments_as_json(const Text& text) {
  Json arguments = Json::array();
  for (const Argument& argument : text.arguments()) {
    const auto* nested = std::get_if<Text>(&argument.value);
    arguments.push_back(nested != nullptr ? text_as_json(*nested) : Json(argument.english()));
  }
  return arguments;
}

Json text_as_json(const Text& text) {
  Json json{{"message", text.english()}, {"key", text.key()}};
  if (!text.arguments().empty()) json["args"] = arguments_as_json(text);
  return json;
}

/// Headers must be ASCII. An argument may quote input that is not UTF-8, which is replaced.
std::string dump_ascii(const Json& json) {
  return json.dump(-1, ' ', /*ensure_ascii=*/true, Json::error_handler_t::replace);
}

template <class Message>
Message with_text(Message message, const Text& text) {
  message.message = text.english();
  message.key = encode_key(text.key());
  if (!text.arguments().empty())
    message.args = EncodedArguments{dump_ascii(arguments_as_json(text))};
  return message;
}

}  // namespace

out::Error make_error(std::string_view code, const Text& text, std::optional<std::string> id,
                      std::optional<std::string_view> reason) {
  return with_text(out::Error{.id = std::move(id),
                              .code = std::string{code},
                              .reason = std::optional<std::string>{reason}},
                   text);
}

out::Explanation make_explanation(std::string_view reason, const Text& text,
                                  std::optional<std::string> id) {
  return with_text(out::Explanation{.id = std::move(id), .reason = std::string{reason}}, text);
}

EncodedKey encode_key(std::string_view key) { return {dump_ascii(key)}; }

std::string write_text_header(const Text& text) { return dump_ascii(text_as_json(text)); }

}  // namespace hexhold::protocol
