#pragma once

#include <array>
#include <boost/describe/class.hpp>
#include <boost/describe/enum.hpp>
#include <cstdint>
#include <string_view>
#include <type_traits>

// The macros that describe a struct or an enum, so that it can be written, read, compared and
// published in the schema. docs/reflection.md has a worked example.

namespace hexhold {

/// What a described struct is for. Each family but `data` has a Box that holds any member of it.
enum class Family : std::uint8_t { data, move, step, event, extra, message };

struct Description {
  Family family;
  std::string_view name;  ///< in the schema, as in "BuildRoad"
  std::string_view tag;   ///< the `type` in JSON, as in "build_road"
};

/// A name in snake case. It is worked out at compile time, because every move and event has one.
template <std::size_t Size>
struct SnakeCase {
  std::array<char, 2 * Size> letters{};
  std::size_t length = 0;

  constexpr SnakeCase(const char (&name)[Size]) {  // NOLINT(*-avoid-c-arrays): a string literal
    for (const char letter : std::string_view{name}) {
      const bool is_capital = letter >= 'A' && letter <= 'Z';
      if (is_capital && length > 0) letters[length++] = '_';
      letters[length++] = is_capital ? static_cast<char>(letter - 'A' + 'a') : letter;
    }
  }
};
template <SnakeCase Name>
inline constexpr std::string_view snake_case{Name.letters.data(), Name.length};

template <class T>
concept Described = requires(const T* type) { description(type); };

template <Described T>
inline constexpr Description description_of = description(static_cast<const T*>(nullptr));

template <class T, Family F>
concept MemberOf = Described<T> && description_of<T>.family == F;

/// The name in the schema of an enum that HEXHOLD_ENUM describes.
template <class T>
inline constexpr std::string_view enum_name = name_in_schema(static_cast<const T*>(nullptr));

/// Stands for one field or enumerator of T, so that a function can be overloaded for it.
template <class T, auto Member>
struct MemberTag {};

}  // namespace hexhold

#define HEXHOLD_UNPACK(...) __VA_ARGS__

// A structured binding compiles only with one name for each field. Boost.PFR can count fields too,
// but takes much longer to compile.
#define HEXHOLD_REQUIRE_ALL_FIELDS(Type, ...)                                            \
  static_assert(std::is_empty_v<Type> __VA_OPT__(|| true), "list the fields of " #Type); \
  __VA_OPT__([[maybe_unused]] inline void require_all_fields(const Type& described) {    \
    [[maybe_unused]] const auto& [__VA_ARGS__] = described;                              \
  })

#define HEXHOLD_LIST_FIELDS(family, Type, name, fields)                        \
  BOOST_DESCRIBE_STRUCT(Type, (), fields)                                      \
  [[maybe_unused]] constexpr ::hexhold::Description description(const Type*) { \
    return {::hexhold::Family::family, name, ::hexhold::snake_case<name>};     \
  }

/// Describes a struct under a name of its own choice, so that the C++ name is free to change.
#define HEXHOLD_DESCRIBE_AS(family, Type, name, fields) \
  HEXHOLD_LIST_FIELDS(family, Type, name, fields)       \
  HEXHOLD_REQUIRE_ALL_FIELDS(Type, HEXHOLD_UNPACK fields)

/// Each of these describes a struct under its C++ name. Every field must be listed.
#define HEXHOLD_DATA(Type, fields) HEXHOLD_DESCRIBE_AS(data, Type, #Type, fields)
#define HEXHOLD_MOVE(Type, fields) HEXHOLD_DESCRIBE_AS(move, Type, #Type, fields)
#define HEXHOLD_STEP(Type, fields) HEXHOLD_DESCRIBE_AS(step, Type, #Type, fields)
#define HEXHOLD_EVENT(Type, fields) HEXHOLD_DESCRIBE_AS(event, Type, #Type, fields)
#define HEXHOLD_EXTRA(Type, fields) HEXHOLD_DESCRIBE_AS(extra, Type, #Type, fields)
#define HEXHOLD_MESSAGE(Type, fields) HEXHOLD_DESCRIBE_AS(message, Type, #Type, fields)

/// Like HEXHOLD_DATA, for a struct whose `skipped` fields are neither written nor compared.
#define HEXHOLD_DATA_EXCEPT(Type, fields, skipped) \
  HEXHOLD_LIST_FIELDS(data, Type, #Type, fields)   \
  HEXHOLD_REQUIRE_ALL_FIELDS(Type, HEXHOLD_UNPACK skipped, HEXHOLD_UNPACK fields)

/// Describes an enum, whose enumerators must count from 0 and be listed in that order.
#define HEXHOLD_ENUM_AS(Type, name, ...) \
  BOOST_DESCRIBE_ENUM(Type, __VA_ARGS__) \
  [[maybe_unused]] constexpr std::string_view name_in_schema(const Type*) { return name; }
#define HEXHOLD_ENUM(Type, ...) HEXHOLD_ENUM_AS(Type, #Type, __VA_ARGS__)

/// Each of these gives one field or enumerator a name on the wire that is not its C++ name.
#define HEXHOLD_FIELD_AS(Type, field, name) HEXHOLD_MEMBER_AS(Type, &Type::field, name)
#define HEXHOLD_ENUMERATOR_AS(Type, enumerator, name) \
  HEXHOLD_MEMBER_AS(Type, Type::enumerator, name)
#define HEXHOLD_MEMBER_AS(Type, member, name)                                                    \
  [[maybe_unused]] constexpr std::string_view name_on_wire(::hexhold::MemberTag<Type, member>) { \
    return name;                                                                                 \
  }
