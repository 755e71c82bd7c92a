#include "protocol/json/writer.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

namespace hexhold::protocol {
namespace {

using Kind = shapes::Scalar::Kind;

bool needs_no_escape(char letter) {
  return letter >= ' ' && letter <= '~' && letter != '"' && letter != '\\';
}

class Writer {
 public:
  explicit Writer(const Context& context) : context_(&context) {}

  void write(const Shape& shape, const void* value) {
    std::visit([&](const auto& kind) { write(kind, value); }, shape.kind);
  }

  void write_string(std::string_view text) {
    if (std::ranges::all_of(text, needs_no_escape))
      quote(text);
    else
      put(nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace));
  }

  std::string_view text() const { return {out_.data(), out_.size()}; }

 private:
  void write_scalar(const shapes::Scalar& scalar, std::int64_t value) {
    if (scalar.kind == Kind::flag)
      put(value != 0 ? "true" : "false");
    else if (scalar.kind == Kind::number || scalar.kind == Kind::seat)
      put_number(value);
    else
      quote(name_of(*context_, scalar, value));
  }

  void write(const shapes::Scalar& scalar, const void* value) {
    write_scalar(scalar, scalar.get(value));
  }

  void write(const shapes::Text& text, const void* value) {
    if (text.verbatim.empty())
      write_string(text.get(value));
    else
      put(text.get(value));
  }

  void write(const shapes::Tally& tally, const void* value) {
    put(tally.is_set ? '[' : '{');
    for (const std::int64_t key : tally.keys(value)) {
      write_scalar(*tally.key, key);
      if (!tally.is_set) {
        put(':');
        put_number(tally.count(value, key));
      }
      put(',');
    }
    close(tally.is_set ? ']' : '}');
  }

  void write(const shapes::Sequence& sequence, const void* value) {
    const std::size_t size = sequence.size(value);
    if (sequence.kind == shapes::Sequence::Kind::list) {
      put('[');
      for (std::size_t i = 0; i < size; ++i) {
        write(*sequence.item, item_in(sequence, value, i));
        put(',');
      }
      close(']');
    } else if (size == 0) {
      put("null");
    } else {
      write(*sequence.item, item_in(sequence, value, 0));
    }
  }

  void write(const shapes::Record& record, const void* value) {
    put('{');
    if (record.description.family != Family::data) write_tag(wire_name(record.description));
    write_fields(record, value);
  }

  void write(const shapes::Boxed& boxed, const void* value) {
    const Type* type = boxed.type(value);
    if (type == nullptr) {
      put("null");
      return;
    }
    put('{');
    write_tag(wire_name(*type));
    if (type->form_of != nullptr) put(R"("open":true,)");
    write_fields(type->record(), contents_of(boxed, value));
  }

  void write_tag(std::string_view name) {
    put(R"("type":)");
    quote(name);
    put(',');
  }

  void write_fields(const shapes::Record& record, const void* value) {
    for (const shapes::Field& field : record.fields) {
      const void* member = field_in(field, value);
      if (is_absent(*field.shape, member)) continue;
      quote(field.name);
      put(':');
      write(*field.shape, member);
      put(',');
    }
    close('}');
  }

  /// The text must need no escapes, which holds for the names of types, fields and places.
  void quote(std::string_view name) {
    put('"');
    put(name);
    put('"');
  }

  /// Every item is followed by a comma, so the last comma is taken back.
  void close(char bracket) {
    if (text().back() == ',') out_.resize(out_.size() - 1);
    put(bracket);
  }

  void put(char letter) { out_.push_back(letter); }
  void put(std::string_view piece) { out_.append(piece); }
  void put_number(std::int64_t number) {
    const fmt::format_int digits{number};
    put(std::string_view{digits.data(), digits.size()});
  }

  const Context* context_;
  fmt::basic_memory_buffer<char, 1024> out_;  // Most values fit, and so need no allocation.
};

}  // namespace

void append(std::string& out, const Context& context, const Shape& shape, const void* value) {
  Writer writer{context};
  writer.write(shape, value);
  out += writer.text();
}

void append_string(std::string& out, std::string_view text) {
  const Context none;
  Writer writer{none};
  writer.write_string(text);
  out += writer.text();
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

void merge_into(std::string& object, std::string_view other) {
  if (other == "{}") return;
  object.pop_back();
  if (object.size() > 1) object += ',';
  object += other.substr(1);
}

std::string merged(std::string first, std::string_view second) {
  merge_into(first, second);
  return first;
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
