#pragma once

#include <string>

#include "protocol/json/names.hpp"

namespace hexhold::protocol {

// Values are written straight to text: building a JSON tree first would cost several times as
// much, on every move and for every seat.

/// Appends a value's JSON to `out`.
void append(std::string& out, const Context& context, const Shape& shape, const void* value);
/// Appends a JSON string. Bytes that are not UTF-8 are replaced.
void append_string(std::string& out, std::string_view text);

/// Whether a field with this value is left out of its object: an empty optional or box.
bool is_absent(const Shape& shape, const void* value);

template <class T>
std::string write(const Context& context, const T& value) {
  std::string out;
  append(out, context, shape_of<T>, &value);
  return out;
}

/// Builds a JSON object from values that are JSON text already. Keys must need no escapes.
class ObjectWriter {
 public:
  ObjectWriter& add(std::string_view key, std::string_view json);
  std::string finish() const { return '{' + members_ + '}'; }

 private:
  std::string members_;
};

/// Joins the text of two JSON objects into one, with the members of `first` first.
std::string merged(std::string first, std::string_view second);
void merge_into(std::string& object, std::string_view other);

/// Builds a JSON array from values that are JSON text already.
std::string array_of(std::span<const std::string> items, std::string_view separator = ",");

}  // namespace hexhold::protocol
