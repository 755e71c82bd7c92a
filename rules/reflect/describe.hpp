#pragma once

#include <boost/describe/class.hpp>
#include <boost/describe/enum.hpp>
#include <cstdint>
#include <string_view>

namespace hexhold {

/// What a described struct is for. Each family but `data` has a Box that holds any member of it.
enum class Family : std::uint8_t { data, move, step, event, extra, message };

struct Description {
  Family family;
  std::string_view name;
};

template <class T>
concept Described = requires(const T* type) { description(type); };

template <Described T>
inline constexpr Description description_of = description(static_cast<const T*>(nullptr));

template <class T, Family F>
concept MemberOf = Described<T> && description_of<T>.family == F;

}  // namespace hexhold

// These list a struct's fields, which is all that protocol/ needs to write, read, compare and
// publish it. On the wire `BuildRoad` is "build_road", so renaming one changes the protocol.
#define HEXHOLD_DESCRIBE(family, Type, fields)                                 \
  BOOST_DESCRIBE_STRUCT(Type, (), fields)                                      \
  [[maybe_unused]] constexpr ::hexhold::Description description(const Type*) { \
    return {::hexhold::Family::family, #Type};                                 \
  }
#define HEXHOLD_DATA(Type, fields) HEXHOLD_DESCRIBE(data, Type, fields)
#define HEXHOLD_MOVE(Type, fields) HEXHOLD_DESCRIBE(move, Type, fields)
#define HEXHOLD_STEP(Type, fields) HEXHOLD_DESCRIBE(step, Type, fields)
#define HEXHOLD_EVENT(Type, fields) HEXHOLD_DESCRIBE(event, Type, fields)
#define HEXHOLD_EXTRA(Type, fields) HEXHOLD_DESCRIBE(extra, Type, fields)
#define HEXHOLD_MESSAGE(Type, fields) HEXHOLD_DESCRIBE(message, Type, fields)
