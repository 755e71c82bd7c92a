#pragma once

#include <boost/describe/enumerators.hpp>
#include <boost/describe/members.hpp>
#include <concepts>
#include <limits>
#include <optional>
#include <string>
#include <type_traits>
#include <utility>
#include <vector>

#include "rules/core/ids.hpp"
#include "rules/core/values/list.hpp"
#include "rules/core/values/pieces.hpp"
#include "rules/core/values/word.hpp"
#include "rules/reflect/shape.hpp"

namespace hexhold {

/// `Reflect<T>::kind()` builds the shape of T. Containers and boxes specialise it.
template <class T>
struct Reflect;

template <class T>
inline constexpr Shape shape_of{Reflect<T>::kind(),
                                std::is_trivially_copyable_v<T> ? sizeof(T) : 0};

template <class T>
bool same(const T& a, const T& b) {
  return same(shape_of<T>, &a, &b);
}

namespace reflection {

template <class T>
const T& as(const void* value) {
  return *static_cast<const T*>(value);
}
template <class T>
T& as(void* value) {
  return *static_cast<T*>(value);
}

/// The name on the wire of a field or an enumerator. Unless one is given, it is the C++ name
/// without the underscore that a reserved word needs, as in `default_`.
template <class T, auto Member>
constexpr std::string_view member_name(std::string_view name) {
  if constexpr (requires { name_on_wire(MemberTag<T, Member>{}); })
    return name_on_wire(MemberTag<T, Member>{});
  else
    return name.ends_with('_') ? name.substr(0, name.size() - 1) : name;
}

template <class T, template <class...> class Pack, class... Enumerator>
constexpr auto words_of(Pack<Enumerator...> /*enumerators*/) {
  return std::array{member_name<T, Enumerator::value>(Enumerator::name)...};
}
/// An enum's names on the wire, by value.
template <class T>
inline constexpr auto words = words_of<T>(boost::describe::describe_enumerators<T>{});

template <class T>
constexpr shapes::Scalar scalar(shapes::Scalar::Kind kind, std::int64_t min, std::int64_t max) {
  return {.kind = kind,
          .min = min,
          .max = max,
          .get = [](const void* value) { return static_cast<std::int64_t>(as<T>(value)); },
          .set = [](void* value, std::int64_t to) { as<T>(value) = static_cast<T>(to); }};
}

template <class T>
constexpr shapes::Scalar scalar() {
  using enum shapes::Scalar::Kind;
  if constexpr (std::same_as<T, bool>) {
    return scalar<T>(flag, 0, 1);
  } else if constexpr (std::integral<T>) {
    static_assert(std::in_range<std::int64_t>(std::numeric_limits<T>::max()));
    return scalar<T>(number, std::numeric_limits<T>::min(), std::numeric_limits<T>::max());
  } else if constexpr (std::same_as<T, Seat>) {
    return scalar<T>(seat, 0, max_seats - 1);
  } else if constexpr (std::same_as<T, Hex>) {
    return scalar<T>(hex, 0, max_hexes - 1);
  } else if constexpr (std::same_as<T, Corner>) {
    return scalar<T>(corner, 0, Corners::capacity - 1);
  } else if constexpr (std::same_as<T, Edge>) {
    return scalar<T>(edge, 0, Edges::capacity - 1);
  } else {
    shapes::Scalar shape = scalar<T>(word, 0, words<T>.size() - 1);
    shape.name = enum_name<T>;
    shape.words = words<T>;
    return shape;
  }
}
template <class T>
inline constexpr shapes::Scalar key = scalar<T>();

template <class T>
constexpr shapes::Text text(std::size_t max_size) {
  return {.max_size = max_size,
          .get = [](const void* value) -> std::string_view { return as<T>(value); },
          .set = [](void* value, std::string_view to) { as<T>(value) = T{to}; }};
}

template <class T>
constexpr shapes::Sequence list(std::size_t max_size) {
  return {shapes::Sequence::Kind::list,
          &shape_of<typename T::value_type>,
          max_size,
          [](const void* value) { return as<T>(value).size(); },
          [](void* value, std::size_t i) -> void* { return &as<T>(value)[i]; },
          [](void* value, std::size_t size) { as<T>(value).resize(size); }};
}

template <class T>
constexpr shapes::Sequence optional(shapes::Sequence::Kind kind) {
  return {kind,
          &shape_of<typename T::value_type>,
          1,
          [](const void* value) -> std::size_t { return as<T>(value) ? 1 : 0; },
          [](void* value, std::size_t) -> void* { return &*as<T>(value); },
          [](void* value, std::size_t size) {
            if (size == 0) as<T>(value).reset();
            if (size == 1 && !as<T>(value)) as<T>(value).emplace();
          }};
}

template <class T>
constexpr shapes::Tally set() {
  using Id = typename T::value_type;
  return {
      &key<Id>, true,
      [](const void* ids, std::int64_t id) { return as<T>(ids).has(static_cast<Id>(id)) ? 1 : 0; },
      [](void* ids, std::int64_t id, int count) {
        if (count > 0) as<T>(ids).add(static_cast<Id>(id));
        if (count < 0) as<T>(ids).remove(static_cast<Id>(id));
      },
      [](const void* ids) {
        shapes::Tally::Keys keys;
        for (const Id id : as<T>(ids)) keys.add(static_cast<std::int64_t>(id));
        return keys;
      }};
}

template <class T, class Member>
constexpr shapes::Field field() {
  using Value = std::remove_cvref_t<decltype(std::declval<T>().*Member::pointer)>;
  return {member_name<T, Member::pointer>(Member::name), &shape_of<Value>,
          [](void* record) -> void* { return &(as<T>(record).*Member::pointer); }};
}
template <class T, template <class...> class Pack, class... Member>
constexpr auto fields_of(Pack<Member...> /*members*/) {
  return std::array<shapes::Field, sizeof...(Member)>{field<T, Member>()...};
}
template <class T>
inline constexpr auto fields =
    fields_of<T>(boost::describe::describe_members<T, boost::describe::mod_public>{});

}  // namespace reflection

template <class T>
  requires std::integral<T> || std::is_enum_v<T>
struct Reflect<T> {
  static constexpr auto kind() { return reflection::scalar<T>(); }
};

template <>
struct Reflect<Word> {
  static constexpr auto kind() { return reflection::text<Word>(Word::capacity); }
};

template <>
struct Reflect<std::string> {
  static constexpr auto kind() { return reflection::text<std::string>(SIZE_MAX); }
};

template <class T, std::size_t Capacity>
struct Reflect<List<T, Capacity>> {
  static constexpr auto kind() { return reflection::list<List<T, Capacity>>(Capacity); }
};

template <class T>
struct Reflect<std::vector<T>> {
  static constexpr auto kind() { return reflection::list<std::vector<T>>(SIZE_MAX); }
};

template <class T>
struct Reflect<std::optional<T>> {
  static constexpr auto kind() {
    return reflection::optional<std::optional<T>>(shapes::Sequence::Kind::optional);
  }
};

template <class Id, class Bits, std::size_t Words>
struct Reflect<Set<Id, Bits, Words>> {
  static constexpr auto kind() { return reflection::set<Set<Id, Bits, Words>>(); }
};

template <class Places>
struct Reflect<Pieces<Places>> {
  static constexpr auto kind() { return reflection::set<Pieces<Places>>(); }
};

template <class T>
  requires requires { typename T::Key; }
struct Reflect<T> {
  using Key = typename T::Key;
  static constexpr shapes::Tally kind() {
    return {&reflection::key<Key>, false,
            [](const void* tally, std::int64_t key) {
              return reflection::as<T>(tally)[static_cast<Key>(key)];
            },
            [](void* tally, std::int64_t key, int count) {
              reflection::as<T>(tally).add(static_cast<Key>(key), count);
            },
            [](const void* tally) {
              return shapes::Tally::Keys::first(reflection::words<Key>.size())
                  .where([&](std::int64_t key) {
                    return reflection::as<T>(tally)[static_cast<Key>(key)] != 0;
                  });
            }};
  }
};

template <Described T>
struct Reflect<T> {
  static constexpr shapes::Record kind() { return {description_of<T>, reflection::fields<T>}; }
};

}  // namespace hexhold
