#include "protocol/json/reader.hpp"

#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "protocol/json/writer.hpp"
#include "protocol/text/input_phrases.hpp"

namespace hexhold::protocol {
namespace {

using Kind = shapes::Scalar::Kind;

constexpr std::size_t max_excerpt_bytes = 40;

/// Counts the brackets outside strings. The parser could report depth through a callback, but that
/// takes quadratic time on long lists.
bool nests_too_deep(std::string_view text, int max_depth) {
  int depth = 0;
  bool in_string = false;
  bool escaped = false;
  for (const char letter : text) {
    if (in_string) {
      in_string = escaped || letter != '"';
      escaped = !escaped && letter == '\\';
      continue;
    }
    in_string = letter == '"';
    if (letter == ']' || letter == '}') --depth;
    if (letter == '[' || letter == '{') ++depth;
    if (depth > max_depth) return true;
  }
  return false;
}

Text position_of(std::string_view text, std::size_t byte) {
  const std::string_view before = text.substr(0, byte - 1);
  const std::size_t line_start = before.rfind('\n') + 1;  // 0 if there is no line break
  return {input_phrases.line_and_column, std::ranges::count(before, '\n') + 1,
          before.size() - line_start + 1};
}

Text cause_of(std::string_view text, const Json::parse_error& error) {
  if (error.byte > text.size()) return input_phrases.ends_early;
  const char found = text[error.byte - 1];
  const bool is_ascii = static_cast<unsigned char>(found) < 0x80;
  if (!is_ascii || std::string_view{error.what()}.find("UTF-8") != std::string_view::npos)
    return input_phrases.not_utf8;
  return {input_phrases.unexpected_character, excerpt({&found, 1})};
}

const Json* non_null_member(const Json& object, std::string_view key) {
  const auto found = object.find(key);
  return found == object.end() || found->is_null() ? nullptr : &*found;
}

}  // namespace

Json parse(std::string_view text, int max_depth) {
  if (nests_too_deep(text, max_depth)) throw BadInput(input_phrases.nested_too_deep, max_depth);
  try {
    return Json::parse(text);
  } catch (const Json::parse_error& error) {
    throw BadInput(input_phrases.syntax_error, cause_of(text, error),
                   position_of(text, error.byte));
  } catch (const Json::out_of_range&) {
    throw BadInput(input_phrases.number_too_large);
  }
}

std::string excerpt(std::string_view text) {
  std::string out;
  append_string(out, text.substr(0, max_excerpt_bytes));
  return out;
}

const Json* find_member(const Json& object, std::string_view key, const Argument& where) {
  if (!object.is_object()) throw BadInput(input_phrases.not_an_object, where);
  return non_null_member(object, key);
}

const Json& member(const Json& object, std::string_view key, const Argument& where) {
  const Json* found = find_member(object, key, where);
  if (found == nullptr) throw BadInput(input_phrases.missing_field, where, key);
  return *found;
}

void Reader::read_into(const Shape& shape, const Json& json, void* value, std::string where) {
  path_ = std::move(where);
  visit(shape, json, value);
}

void Reader::expect(bool holds, Phrase what) const {
  if (!holds) throw BadInput(input_phrases.must_be, path_, what);
}

std::int64_t Reader::number_from(const Json& json, std::int64_t min, std::int64_t max) const {
  expect(json.is_number_integer(), input_phrases.a_whole_number);
  const bool is_huge =
      json.is_number_unsigned() && std::cmp_greater(json.get<std::uint64_t>(), max);
  const auto number = json.get<std::int64_t>();
  if (is_huge || number < min || number > max)
    throw OutOfRange(input_phrases.out_of_range, path_, min, max);
  return number;
}

std::int64_t Reader::value_from_name(const shapes::Scalar& scalar, std::string_view name) const {
  if (const auto value = value_named(context_, scalar, name)) return *value;
  if (scalar.kind != Kind::word)
    throw OutOfRange(input_phrases.unknown_place, path_, excerpt(name));

  std::string known;
  for (std::int64_t value = 0; value <= scalar.max; ++value)
    if (is_in_play(context_, scalar, value))
      known.append(known.empty() ? "" : ", ").append(name_of(context_, scalar, value));
  throw BadInput(input_phrases.unknown_word, path_, excerpt(name), known);
}

std::int64_t Reader::scalar_from(const shapes::Scalar& scalar, const Json& json) const {
  if (scalar.kind == Kind::number) return number_from(json, scalar.min, scalar.max);
  if (scalar.kind == Kind::seat) return number_from(json, 0, context_.seats - 1);
  if (scalar.kind == Kind::flag) {
    expect(json.is_boolean(), input_phrases.true_or_false);
    return json.get<bool>() ? 1 : 0;
  }
  expect(json.is_string(), input_phrases.a_string);
  return value_from_name(scalar, json.get_ref<const std::string&>());
}

void Reader::visit(const Shape& shape, const Json& json, void* value) {
  std::visit([&](const auto& kind) { visit(kind, json, value); }, shape.kind);
}

void Reader::visit(const shapes::Scalar& scalar, const Json& json, void* value) {
  scalar.set(value, scalar_from(scalar, json));
}

void Reader::visit(const shapes::Text& text, const Json& json, void* value) {
  if (!text.verbatim.empty()) {
    text.set(value, json.dump());
    return;
  }
  expect(json.is_string(), input_phrases.a_string);
  const auto& string = json.get_ref<const std::string&>();
  expect(string.size() <= text.max_size, input_phrases.shorter);
  text.set(value, string);
}

void Reader::visit(const shapes::Tally& tally, const Json& json, void* value) {
  for (const std::int64_t key : tally.keys(value)) tally.add(value, key, -tally.count(value, key));

  if (tally.is_set) {
    expect(json.is_array(), input_phrases.a_list);
    for (const Json& item : json) tally.add(value, scalar_from(*tally.key, item), 1);
    return;
  }
  expect(json.is_object(), input_phrases.an_object_of_counts);
  for (const auto& [name, count] : json.items()) {
    const std::int64_t key = value_from_name(*tally.key, name);
    tally.add(value, key, static_cast<int>(number_from(count, 0, INT8_MAX)));
  }
}

void Reader::visit(const shapes::Sequence& sequence, const Json& json, void* value) {
  if (sequence.kind != shapes::Sequence::Kind::list) {
    sequence.resize(value, json.is_null() ? 0 : 1);
    if (!json.is_null()) visit(*sequence.item, json, sequence.at(value, 0));
    return;
  }
  expect(json.is_array(), input_phrases.a_list);
  if (json.size() > sequence.max_size)
    throw BadInput(input_phrases.too_many_items, path_, sequence.max_size);

  sequence.resize(value, json.size());
  const std::size_t parent = path_.size();
  for (std::size_t i = 0; i < json.size(); ++i) {
    path_ += fmt::format("[{}]", i);
    visit(*sequence.item, json[i], sequence.at(value, i));
    path_.resize(parent);
  }
}

void Reader::visit(const shapes::Record& record, const Json& json, void* value) {
  expect(json.is_object(), input_phrases.an_object);
  const std::size_t parent = path_.size();
  for (const shapes::Field& field : record.fields) {
    const Json* found = non_null_member(json, field.name);
    if (found == nullptr) {
      if (missing_ == Missing::keep_default || is_absent(*field.shape, field.in(value))) continue;
      throw BadInput(input_phrases.missing_field, path_, field.name);
    }
    path_.append(1, '.').append(field.name);
    visit(*field.shape, *found, field.in(value));
    path_.resize(parent);
  }
}

void Reader::visit(const shapes::Boxed& boxed, const Json& json, void* value) {
  const Json& name = member(json, "type", path_);
  expect(name.is_string(), input_phrases.an_object_with_type);
  const Type* type = find_type(*context_.game, boxed.family, name.get_ref<const std::string&>());
  if (type == nullptr)
    throw BadInput(input_phrases.unknown_type, path_, excerpt(name.get_ref<const std::string&>()));
  boxed.emplace(value, type);
  visit(*type->shape, json, boxed.contents(value));
}

}  // namespace hexhold::protocol
