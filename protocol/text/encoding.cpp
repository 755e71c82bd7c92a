#include "protocol/text/encoding.hpp"

#include <nlohmann/json.hpp>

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

}  // namespace

EncodedKey encode_key(const Text& text) { return {dump_ascii(text.key())}; }

std::optional<EncodedArguments> encode_arguments(const Text& text) {
  if (text.arguments().empty()) return std::nullopt;
  return EncodedArguments{dump_ascii(arguments_as_json(text))};
}

std::string write_text_header(const Text& text) { return dump_ascii(text_as_json(text)); }

}  // namespace hexhold::protocol
