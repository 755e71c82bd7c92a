#pragma once

#include <nlohmann/json_fwd.hpp>
#include <string>

#include "protocol/json/bad_input.hpp"
#include "protocol/json/names.hpp"
#include "protocol/wire/message_limits.hpp"

namespace hexhold::protocol {

using Json = nlohmann::json;

/// Parses text of a bounded depth. Throws BadInput.
Json parse(std::string_view text, int max_depth = MessageLimits{}.depth);

/// Outside text, shortened and escaped, so that an error may show it.
std::string excerpt(std::string_view text);

/// A member of an object, or null if it has none. `where` names the object in errors.
const Json* find_member(const Json& object, std::string_view key, const Argument& where);
const Json& member(const Json& object, std::string_view key, const Argument& where);

/// Reads JSON into values, checking every type and range and ignoring members that it does not
/// know. Throws BadInput with the path to the fault.
class Reader {
 public:
  /// Stored text may be older than a field, which then keeps its default.
  enum class Missing : std::uint8_t { refuse, keep_default };

  explicit Reader(const Context& context, Missing missing = Missing::refuse)
      : context_(context), missing_(missing) {}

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
  std::int64_t named(const shapes::Scalar& scalar, std::string_view name) const;
  std::int64_t number_from(const Json& json, std::int64_t min, std::int64_t max) const;
  void expect(bool holds, Phrase what) const;

  Context context_;
  Missing missing_;
  std::string path_;
};

}  // namespace hexhold::protocol
