#pragma once

#include <string>

#include "protocol/json/names.hpp"

namespace hexhold::protocol {

/// What turns one value's JSON into another's: an object from JSON Pointers to new values, where
/// null removes a member. If the value is a field of a larger one, pointers begin with `field`.
std::string write_patch(const Context& context, const Shape& shape, const void* from,
                        const void* to, std::string_view field);

template <class T>
std::string write_patch(const Context& context, const T& from, const T& to,
                        std::string_view field = {}) {
  return write_patch(context, shape_of<T>, &from, &to, field);
}

}  // namespace hexhold::protocol
