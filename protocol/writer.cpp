#include "protocol/writer.hpp"

#include <nlohmann/json.hpp>

namespace hexhold::protocol {
namespace {

using Kind = shapes::Scalar::Kind;

class Writer {
 public:
  Writer(std::string& out, const Context& context) : out_(&out), context_(&context) {}

  void write(const Shape& shape, const void* value) {
    std::visit([&](const auto& kind) { write(kind, value); }, shape.kind);
  }

 private:
  void write_scalar(const shapes::Scalar& scalar, std::int64_t value) {
    if (scalar.kind == Kind::flag)
      *out_ += value != 0 ? "true" : "false";
    else if (scalar.kind == Kind::number || scalar.kind == Kind::seat)
      *out_ += std::to_string(value);
    else
      quote(name_of(*context_, scalar, value));
  }

  void write(const shapes::Scalar& scalar, const void* value) {
    write_scalar(scalar, scalar.get(value));
  }

  void write(const shapes::Text& text, const void* value) {
    if (text.verbatim.empty())
      append_string(*out_, text.get(value));
    else
      *out_ += text.get(value);
  }

  void write(const shapes::Tally& tally, const void* value) {
    *out_ += tally.is_set ? '[' : '{';
    for (std::int64_t key = 0; key <= tally.key->max; ++key) {
      const int count = tally.count(value, key);
      if (count == 0) continue;
      write_scalar(*tally.key, key);
      if (!tally.is_set) *out_ += ':' + std::to_string(count);
      *out_ += ',';
    }
    close(tally.is_set ? ']' : '}');
  }

  void write(const shapes::Sequence& sequence, const void* value) {
    const std::size_t size = sequence.size(value);
    if (sequence.kind == shapes::Sequence::Kind::list) {
      *out_ += '[';
      for (std::size_t i = 0; i < size; ++i) {
        write(*sequence.item, item_in(sequence, value, i));
        *out_ += ',';
      }
      close(']');
    } else if (size == 0) {
      *out_ += "null";
    } else {
      write(*sequence.item, item_in(sequence, value, 0));
    }
  }

  void write(const shapes::Record& record, const void* value) {
    *out_ += '{';
    if (record.description.family != Family::data) write_tag(wire_name(record.description));
    write_fields(record, value);
  }

  void write(const shapes::Boxed& boxed, const void* value) {
    const Type* type = boxed.type(value);
    if (type == nullptr) {
      *out_ += "null";
      return;
    }
    *out_ += '{';
    write_tag(wire_name(*type));
    if (type->form_of != nullptr) *out_ += R"("open":true,)";
    write_fields(type->record(), contents_of(boxed, value));
  }

  void write_tag(std::string_view name) {
    *out_ += R"("type":)";
    quote(name);
    *out_ += ',';
  }

  void write_fields(const shapes::Record& record, const void* value) {
    for (const shapes::Field& field : record.fields) {
      const void* member = field_in(field, value);
      if (is_absent(*field.shape, member)) continue;
      quote(field.name);
      *out_ += ':';
      write(*field.shape, member);
      *out_ += ',';
    }
    close('}');
  }

  /// For our own names, which need no escapes.
  void quote(std::string_view name) { out_->append(1, '"').append(name).append(1, '"'); }

  void close(char bracket) {
    if (out_->back() == ',') out_->pop_back();
    *out_ += bracket;
  }

  std::string* out_;
  const Context* context_;
};

}  // namespace

void append(std::string& out, const Context& context, const Shape& shape, const void* value) {
  Writer{out, context}.write(shape, value);
}

void append_string(std::string& out, std::string_view text) {
  out += nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

bool is_absent(const Shape& shape, const void* value) {
  if (const auto* sequence = std::get_if<shapes::Sequence>(&shape.kind))
    return sequence->kind == shapes::Sequence::Kind::optional && sequence->size(value) == 0;
  if (const auto* boxed = std::get_if<shapes::Boxed>(&shape.kind))
    return boxed->type(value) == nullptr;
  return false;
}

ObjectWriter& ObjectWriter::add(std::string_view key, std::string_view json) {
  if (!members_.empty()) members_ += ',';
  members_.append(1, '"').append(key).append("\":").append(json);
  return *this;
}

ObjectWriter& ObjectWriter::merge(std::string_view object) {
  const std::string_view members = object.substr(1, object.size() - 2);
  if (!members_.empty() && !members.empty()) members_ += ',';
  members_ += members;
  return *this;
}

std::string array_of(std::span<const std::string> items, std::string_view separator) {
  std::string out = "[";
  for (const std::string& item : items) {
    if (out.size() > 1) out += separator;
    out += item;
  }
  return out + ']';
}

}  // namespace hexhold::protocol
