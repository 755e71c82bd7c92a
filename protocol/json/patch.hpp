#pragma once

#include <string>

#include "protocol/json/names.hpp"

namespace hexhold::protocol {

/// Writes the patch that turns the JSON of `from` into that of `to`. A patch is an object that maps
/// JSON Pointers to new values, where null removes a member. If the value is a part of a larger
/// one, `field` is the path to it, with which each pointer begins.
std::string write_patch(const Context& context, const Shape& shape, const void* from,
                        const void* to, std::string_view field);

template <class T>
std::string write_patch(const Context& context, const T& from, const T& to,
                        std::string_view field = {}) {
  return write_patch(context, shape_of<T>, &from, &to, field);
}

}  // namespace hexhold::protocol
