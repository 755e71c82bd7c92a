#include "rules/reflect/shape.hpp"

#include <algorithm>
#include <cstring>

namespace hexhold {
namespace {

void* writable(const void* value) {
  return const_cast<void*>(value);  // NOLINT(*-const-cast): only to find a part, never to write
}

struct Compare {
  const void* a;
  const void* b;

  bool operator()(const shapes::Scalar& scalar) const { return scalar.get(a) == scalar.get(b); }
  bool operator()(const shapes::Text& text) const { return text.get(a) == text.get(b); }
  bool operator()(const shapes::Tally& tally) const {
    const shapes::Tally::Keys keys = tally.keys(a);
    return keys == tally.keys(b) && std::ranges::all_of(keys, [&](std::int64_t key) {
             return tally.count(a, key) == tally.count(b, key);
           });
  }
  bool operator()(const shapes::Sequence& sequence) const {
    const std::size_t size = sequence.size(a);
    if (size != sequence.size(b)) return false;
    for (std::size_t i = 0; i < size; ++i)
      if (!same(*sequence.item, item_in(sequence, a, i), item_in(sequence, b, i))) return false;
    return true;
  }
  bool operator()(const shapes::Record& record) const {
    return std::ranges::all_of(record.fields, [&](const shapes::Field& field) {
      return same(*field.shape, field_in(field, a), field_in(field, b));
    });
  }
  bool operator()(const shapes::Boxed& boxed) const {
    const Type* type = boxed.type(a);
    if (type != boxed.type(b)) return false;
    return type == nullptr || same(*type->shape, contents_of(boxed, a), contents_of(boxed, b));
  }
};

}  // namespace

bool same(const Shape& shape, const void* a, const void* b) {
  // Equal bytes mean equal values. Unequal bytes may be only padding, so the fields decide.
  if (shape.plain_size != 0 && std::memcmp(a, b, shape.plain_size) == 0) return true;
  return std::visit(Compare{a, b}, shape.kind);
}

const void* field_in(const shapes::Field& field, const void* record) {
  return field.in(writable(record));
}

const void* item_in(const shapes::Sequence& sequence, const void* list, std::size_t position) {
  return sequence.at(writable(list), position);
}

const void* contents_of(const shapes::Boxed& boxed, const void* box) {
  return boxed.contents(writable(box));
}

}  // namespace hexhold
