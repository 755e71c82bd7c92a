#pragma once

#include <nlohmann/json_fwd.hpp>
#include <string>

#include "protocol/json/bad_input.hpp"
#include "protocol/json/names.hpp"
#include "protocol/wire/message_limits.hpp"

namespace hexhold::protocol {

using Json = nlohmann::json;

/// Throws BadInput for text that is not JSON, or is nested too deeply.
Json parse(std::string_view text, int max_depth = MessageLimits{}.depth);

/// Shortens, escapes and quotes a piece of input, so that an error can safely show it.
std::string excerpt(std::string_view text);

/// Returns null if the member is missing or is `null`. `where` names the object in errors.
const Json* find_member(const Json& object, std::string_view key, const Argument& where);
/// The same, but throws BadInput if there is none.
const Json& member(const Json& object, std::string_view key, const Argument& where);

/// Reads JSON into values, checking every type and range and ignoring members that it does not
/// know. Throws BadInput with the path to the fault.
class Reader {
 public:
  /// What to do about a missing field. Stored text may be older than the field.
  enum class Missing : std::uint8_t { refuse, keep_default };

  explicit Reader(const Context& context, Missing missing = Missing::refuse)
      : context_(context), missing_(missing) {}

  /// `where` names the value in errors, and begins the paths to its parts.
  template <class T>
  T read(const Json& json, std::string where) {
    T value{};
    read_into(shape_of<T>, json, &value, std::move(where));
    return value;
  }
  void read_into(const Shape& shape, const Json& json, void* value, std::string where);

 private:
  void visit(const Shape& shape, const Json& json, void* value);
  void visit(const shapes::Scalar& scalar, const Json& json, void* value);
  void visit(const shapes::Text& text, const Json& json, void* value);
  void visit(const shapes::Tally& tally, const Json& json, void* value);
  void visit(const shapes::Sequence& sequence, const Json& json, void* value);
  void visit(const shapes::Record& record, const Json& json, void* value);
  void visit(const shapes::Boxed& boxed, const Json& json, void* value);

  std::int64_t scalar_from(const shapes::Scalar& scalar, const Json& json) const;
  std::int64_t value_from_name(const shapes::Scalar& scalar, std::string_view name) const;
  std::int64_t number_from(const Json& json, std::int64_t min, std::int64_t max) const;
  /// Throws "PATH must be WHAT." unless the condition holds.
  void expect(bool holds, Phrase what) const;

  Context context_;
  Missing missing_;
  std::string path_;  ///< to the value that is being read, as in `board.hexes[2]`
};

}  // namespace hexhold::protocol
