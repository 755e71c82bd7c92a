#include "protocol/wire/client_messages.hpp"

#include <boost/mp11/algorithm.hpp>
#include <nlohmann/json.hpp>

#include "protocol/json/reader.hpp"
#include "protocol/text/input_phrases.hpp"

namespace hexhold::protocol {
namespace {

std::optional<std::string> id_of(const Json& message) {
  const Json* id = find_member(message, "id", input_phrases.a_message);
  if (id == nullptr) return std::nullopt;
  auto text = Reader{{}}.read<std::string>(*id, "id");
  if (text.empty() || text.size() > max_id_bytes)
    throw BadInput(input_phrases.bad_id_length, max_id_bytes);
  return text;
}

std::optional<ClientMessage> read_as(const std::string& type, const Json& json) {
  std::optional<ClientMessage> message;
  using Tags = boost::mp11::mp_transform<std::type_identity, ClientMessage>;
  boost::mp11::mp_for_each<Tags>([&]<class T>(std::type_identity<T>) {
    if (has_wire_name(description_of<T>, type)) message = Reader{{}}.read<T>(json, type);
  });
  return message;
}

}  // namespace

std::variant<ClientMessage, out::Error> parse_client_message(std::string_view text,
                                                             MessageLimits limits) {
  if (text.size() > limits.bytes)
    return make_error("too_large", {input_phrases.message_too_large, limits.bytes});

  std::optional<std::string> id;
  try {
    const Json json = parse(text, limits.depth);
    id = id_of(json);
    const auto type =
        Reader{{}}.read<std::string>(member(json, "type", input_phrases.a_message), "type");
    if (auto message = read_as(type, json)) return std::move(*message);
    return make_error("unknown_type", {input_phrases.unknown_message, excerpt(type)}, id);
  } catch (const BadInput& error) {
    return make_error("bad_message", error.text(), id);
  }
}

}  // namespace hexhold::protocol
