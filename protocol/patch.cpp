#include "protocol/patch.hpp"

#include "protocol/writer.hpp"

namespace hexhold::protocol {
namespace {

class Differ {
 public:
  explicit Differ(const Context& context) : context_(&context) {}

  void compare(const Shape& shape, const void* from, const void* to) {
    if (same(shape, from, to) || descend(shape, from, to)) return;
    std::string value;
    append(value, *context_, shape, to);
    patch_.add(path_, value);
  }

  std::string finish() const { return patch_.finish(); }

 private:
  /// Goes on into two values that are built alike. Others are replaced whole.
  bool descend(const Shape& shape, const void* from, const void* to) {
    if (const auto* record = std::get_if<shapes::Record>(&shape.kind)) {
      for (const shapes::Field& field : record->fields)
        compare_part(field.name, *field.shape, field_in(field, from), field_in(field, to));
      return true;
    }
    if (const auto* boxed = std::get_if<shapes::Boxed>(&shape.kind)) {
      const Type* type = boxed->type(from);
      return type == boxed->type(to) &&
             descend(*type->shape, contents_of(*boxed, from), contents_of(*boxed, to));
    }
    const auto* list = std::get_if<shapes::Sequence>(&shape.kind);
    if (list == nullptr || list->size(from) != list->size(to)) return false;

    if (list->kind != shapes::Sequence::Kind::list)
      return descend(*list->item, item_in(*list, from, 0), item_in(*list, to, 0));
    for (std::size_t i = 0; i < list->size(from); ++i)
      compare_part(std::to_string(i), *list->item, item_in(*list, from, i), item_in(*list, to, i));
    return true;
  }

  void compare_part(std::string_view name, const Shape& shape, const void* from, const void* to) {
    const std::size_t parent = path_.size();
    path_.append(1, '/').append(name);
    compare(shape, from, to);
    path_.resize(parent);
  }

  const Context* context_;
  std::string path_;
  ObjectWriter patch_;
};

}  // namespace

std::string write_patch(const Context& context, const Shape& shape, const void* from,
                        const void* to) {
  Differ differ{context};
  differ.compare(shape, from, to);
  return differ.finish();
}

}  // namespace hexhold::protocol
