#include "protocol/json/reader.hpp"

#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "protocol/json/writer.hpp"

namespace hexhold::protocol {
namespace {

using Kind = shapes::Scalar::Kind;

constexpr std::size_t max_excerpt = 40;

/// Counts brackets outside strings. The parser's own callback takes quadratic time on long lists.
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

std::string position(std::string_view text, std::size_t byte) {
  const std::string_view before = text.substr(0, byte - 1);
  const std::size_t line_start = before.rfind('\n') + 1;  // 0 if there is no line break
  return fmt::format("line {}, column {}", std::ranges::count(before, '\n') + 1,
                     before.size() - line_start + 1);
}

std::string cause(std::string_view text, const Json::parse_error& error) {
  if (error.byte > text.size()) return "The JSON stops before its end";
  const char found = text[error.byte - 1];
  const bool is_ascii = static_cast<unsigned char>(found) < 0x80;
  if (!is_ascii || std::string_view{error.what()}.find("UTF-8") != std::string_view::npos)
    return "This is not valid JSON in UTF-8";
  return fmt::format("JSON cannot have {} there", excerpt({&found, 1}));
}

}  // namespace

Json parse(std::string_view text, int max_depth) {
  if (nests_too_deep(text, max_depth))
    throw BadInput(fmt::format("The JSON is nested more than {} deep.", max_depth));
  try {
    return Json::parse(text);
  } catch (const Json::parse_error& error) {
    throw BadInput(fmt::format("{}: see {}.", cause(text, error), position(text, error.byte)));
  } catch (const Json::out_of_range&) {
    throw BadInput("The JSON holds a number that is too large.");
  }
}

std::string excerpt(std::string_view text) {
  std::string out;
  append_string(out, text.substr(0, max_excerpt));
  return out;
}

const Json* find_member(const Json& object, std::string_view key, std::string_view where) {
  if (!object.is_object()) throw BadInput(fmt::format("{} must be an object.", where));
  const auto found = object.find(key);
  return found == object.end() || found->is_null() ? nullptr : &*found;
}

const Json& member(const Json& object, std::string_view key, std::string_view where) {
  const Json* found = find_member(object, key, where);
  if (found == nullptr) throw BadInput(fmt::format("{} needs the field \"{}\".", where, key));
  return *found;
}

void Reader::read_into(const Shape& shape, const Json& json, void* value, std::string where) {
  path_ = std::move(where);
  visit(shape, json, value);
}

void Reader::expect(bool holds, std::string_view what) const {
  if (!holds) throw BadInput(fmt::format("{} must be {}.", path_, what));
}

std::int64_t Reader::number_from(const Json& json, std::int64_t min, std::int64_t max) const {
  expect(json.is_number_integer(), "a whole number");
  const bool huge = json.is_number_unsigned() && std::cmp_greater(json.get<std::uint64_t>(), max);
  const auto number = json.get<std::int64_t>();
  if (huge || number < min || number > max)
    throw OutOfRange(fmt::format("{} must be from {} to {}.", path_, min, max));
  return number;
}

std::int64_t Reader::named(const shapes::Scalar& scalar, std::string_view name) const {
  if (const auto value = value_named(context_, scalar, name)) return *value;
  if (scalar.kind != Kind::word)
    throw OutOfRange(fmt::format("{}: {} is no such place on this island.", path_, excerpt(name)));

  std::string known;
  for (std::int64_t value = 0; value <= scalar.max; ++value)
    if (const std::string_view word = name_of(context_, scalar, value); !word.empty())
      known.append(known.empty() ? "" : ", ").append(word);
  throw BadInput(fmt::format("{}: {} is not one of {}.", path_, excerpt(name), known));
}

std::int64_t Reader::scalar_from(const shapes::Scalar& scalar, const Json& json) const {
  if (scalar.kind == Kind::number) return number_from(json, scalar.min, scalar.max);
  if (scalar.kind == Kind::seat) return number_from(json, 0, context_.seats - 1);
  if (scalar.kind == Kind::flag) {
    expect(json.is_boolean(), "true or false");
    return json.get<bool>() ? 1 : 0;
  }
  expect(json.is_string(), "a string");
  return named(scalar, json.get_ref<const std::string&>());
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
  expect(json.is_string(), "a string");
  const auto& string = json.get_ref<const std::string&>();
  expect(string.size() <= text.max_size, "shorter");
  text.set(value, string);
}

void Reader::visit(const shapes::Tally& tally, const Json& json, void* value) {
  for (std::int64_t key = 0; key <= tally.key->max; ++key)
    tally.add(value, key, -tally.count(value, key));

  if (tally.is_set) {
    expect(json.is_array(), "a list");
    for (const Json& item : json) tally.add(value, scalar_from(*tally.key, item), 1);
    return;
  }
  expect(json.is_object(), "an object of counts");
  for (const auto& [name, count] : json.items()) {
    const std::int64_t key = named(*tally.key, name);
    tally.add(value, key, static_cast<int>(number_from(count, 0, INT8_MAX)));
  }
}

void Reader::visit(const shapes::Sequence& sequence, const Json& json, void* value) {
  if (sequence.kind != shapes::Sequence::Kind::list) {
    sequence.resize(value, json.is_null() ? 0 : 1);
    if (!json.is_null()) visit(*sequence.item, json, sequence.at(value, 0));
    return;
  }
  expect(json.is_array(), "a list");
  if (json.size() > sequence.max_size)
    throw BadInput(fmt::format("{} may hold {} items at most.", path_, sequence.max_size));

  sequence.resize(value, json.size());
  const std::size_t parent = path_.size();
  for (std::size_t i = 0; i < json.size(); ++i) {
    path_ += fmt::format("[{}]", i);
    visit(*sequence.item, json[i], sequence.at(value, i));
    path_.resize(parent);
  }
}

void Reader::visit(const shapes::Record& record, const Json& json, void* value) {
  expect(json.is_object(), "an object");
  const std::size_t parent = path_.size();
  for (const shapes::Field& field : record.fields) {
    const bool optional =
        missing_ == Missing::keep_default || is_absent(*field.shape, field.in(value));
    if (optional && find_member(json, field.name, path_) == nullptr) continue;

    const Json& found = member(json, field.name, path_);
    path_.append(1, '.').append(field.name);
    visit(*field.shape, found, field.in(value));
    path_.resize(parent);
  }
}

void Reader::visit(const shapes::Boxed& boxed, const Json& json, void* value) {
  const Json& name = member(json, "type", path_);
  expect(name.is_string(), "an object whose type is a string");
  const Type* type = find_type(*context_.game, boxed.family, name.get_ref<const std::string&>());
  if (type == nullptr)
    throw BadInput(fmt::format("{}: this game has no type {}.", path_,
                               excerpt(name.get_ref<const std::string&>())));
  boxed.emplace(value, type);
  visit(*type->shape, json, boxed.contents(value));
}

}  // namespace hexhold::protocol
