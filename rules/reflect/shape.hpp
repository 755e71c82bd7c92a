#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>
#include <variant>

#include "rules/core/values/set.hpp"
#include "rules/reflect/describe.hpp"

namespace hexhold {

struct Shape;
struct Type;

/// The kinds of Shape. Each reaches into a value through untyped pointers, so that code which
/// walks values is compiled once rather than once for every struct.
namespace shapes {

struct Scalar {
  enum class Kind : std::uint8_t { flag, number, word, seat, hex, corner, edge };
  Kind kind;
  std::int64_t min, max;
  std::string_view name;                    ///< of a word's enum
  std::span<const std::string_view> words;  ///< by value
  std::int64_t (*get)(const void*);
  void (*set)(void*, std::int64_t);
};

struct Text {
  std::size_t max_size;
  std::string_view verbatim;  ///< if not empty, the text is JSON of this type in the schema
  std::string_view (*get)(const void*);
  void (*set)(void*, std::string_view);
};

/// A count for each key, as in a hand of goods. In a set, each count is 0 or 1.
struct Tally {
  using Keys = Set<std::int64_t, std::uint64_t, 8>;

  const Scalar* key;
  bool is_set;
  int (*count)(const void*, std::int64_t key);
  void (*add)(void*, std::int64_t key, int count);
  Keys (*keys)(const void*);  ///< those whose count is not 0
};

/// A list, or an optional as a list of at most one.
struct Sequence {
  enum class Kind : std::uint8_t { list, optional, nullable };
  Kind kind;
  const Shape* item;
  std::size_t max_size;
  std::size_t (*size)(const void*);
  void* (*at)(void*, std::size_t);
  void (*resize)(void*, std::size_t);
};

struct Field {
  std::string_view name;
  const Shape* shape;
  void* (*in)(void* record);
};

struct Record {
  Description description;
  std::span<const Field> fields;
};

struct Boxed {
  Family family;
  const Type* (*type)(const void*);  ///< null for an empty box
  void* (*contents)(void*);
  void (*emplace)(void*, const Type*);
};

}  // namespace shapes

/// The layout of a type, as constant data: `shape_of<T>` in reflect.hpp.
struct Shape {
  std::variant<shapes::Scalar, shapes::Text, shapes::Tally, shapes::Sequence, shapes::Record,
               shapes::Boxed>
      kind;
  std::size_t plain_size;  ///< sizeof a trivially copyable type, else 0
};

/// What a Box knows about the struct inside it.
struct Type {
  const Shape* shape;
  void (*construct)(void*);
  /// For an open form, the type of the moves that it is listed in place of. Otherwise null.
  const Type* form_of = nullptr;

  const shapes::Record& record() const { return std::get<shapes::Record>(shape->kind); }
  Family family() const { return record().description.family; }
};

/// Compares two values of one shape, field by field.
bool same(const Shape& shape, const void* a, const void* b);

/// The const forms of `Field::in`, `Sequence::at` and `Boxed::contents`.
const void* field_in(const shapes::Field& field, const void* record);
const void* item_in(const shapes::Sequence& sequence, const void* list, std::size_t position);
const void* contents_of(const shapes::Boxed& boxed, const void* box);

}  // namespace hexhold
