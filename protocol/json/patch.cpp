#include "protocol/json/patch.hpp"

#include <cstring>

#include "protocol/json/writer.hpp"

namespace hexhold::protocol {
namespace {

constexpr std::size_t usual_patch_bytes = 400;

/// A JSON Pointer as a chain on the stack. It is spelt out only for the few parts that changed.
struct Path {
  const Path* parent = nullptr;
  std::string_view field;  ///< empty for an item of a list
  std::size_t position = 0;

  void append_to(std::string& out) const {
    if (parent == nullptr) return;
    parent->append_to(out);
    out += '/';
    field.empty() ? out += std::to_string(position) : out += field;
  }
};

class PatchWriter {
 public:
  explicit PatchWriter(const Context& context) : context_(&context) {}

  void compare(const Path& path, const Shape& shape, const void* from, const void* to) {
    if (shape.plain_size != 0 && std::memcmp(from, to, shape.plain_size) == 0) return;
    if (compare_parts(path, shape, from, to) || same(shape, from, to)) return;

    patch_.reserve(usual_patch_bytes);
    patch_ += patch_.size() == 1 ? "\"" : ",\"";
    path.append_to(patch_);
    patch_ += "\":";
    append(patch_, *context_, shape, to);
  }

  std::string finish() && { return std::move(patch_ += '}'); }

 private:
  /// Compares two values part by part. Returns false if they have no matching parts, as with lists
  /// of different lengths, so that the caller replaces the value whole.
  bool compare_parts(const Path& path, const Shape& shape, const void* from, const void* to) {
    if (const auto* record = std::get_if<shapes::Record>(&shape.kind)) {
      for (const shapes::Field& field : record->fields)
        compare({&path, field.name}, *field.shape, field_in(field, from), field_in(field, to));
      return true;
    }
    if (const auto* boxed = std::get_if<shapes::Boxed>(&shape.kind)) {
      const Type* type = boxed->type(from);
      return type != nullptr && type == boxed->type(to) &&
             compare_parts(path, *type->shape, contents_of(*boxed, from), contents_of(*boxed, to));
    }
    const auto* list = std::get_if<shapes::Sequence>(&shape.kind);
    if (list == nullptr) return false;
    const std::size_t size = list->size(from);
    if (size != list->size(to)) return false;

    const bool is_optional = list->kind != shapes::Sequence::Kind::list;
    for (std::size_t i = 0; i < size; ++i)
      compare(is_optional ? path : Path{.parent = &path, .position = i}, *list->item,
              item_in(*list, from, i), item_in(*list, to, i));
    return true;
  }

  const Context* context_;
  std::string patch_ = "{";
};

}  // namespace

std::string write_patch(const Context& context, const Shape& shape, const void* from,
                        const void* to, std::string_view field) {
  const Path root;
  PatchWriter writer{context};
  writer.compare(field.empty() ? root : Path{&root, field}, shape, from, to);
  return std::move(writer).finish();
}

}  // namespace hexhold::protocol
