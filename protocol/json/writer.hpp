#pragma once

#include <string>

#include "protocol/json/names.hpp"

namespace hexhold::protocol {

// Values are written straight to text: building a JSON tree first would cost several times as
// much, on every move and for every seat.

void append(std::string& out, const Context& context, const Shape& shape, const void* value);
void append_string(std::string& out, std::string_view text);

/// Whether a field with this value is left out of its object: an empty optional or box.
bool is_absent(const Shape& shape, const void* value);

template <class T>
std::string write(const Context& context, const T& value) {
  std::string out;
  append(out, context, shape_of<T>, &value);
  return out;
}

/// Builds one JSON object from ready-made values.
class ObjectWriter {
 public:
  ObjectWriter& add(std::string_view key, std::string_view json);
  std::string finish() const { return '{' + members_ + '}'; }

 private:
  std::string members_;
};

/// One JSON object with the members of two.
std::string merged(std::string_view first, std::string_view second);

/// A JSON array of ready-made values.
std::string array_of(std::span<const std::string> items, std::string_view separator = ",");

}  // namespace hexhold::protocol
