#include "protocol/json/names.hpp"

namespace hexhold::protocol {
namespace {

using Kind = shapes::Scalar::Kind;

template <class Id>
std::optional<std::int64_t> as_value(std::optional<Id> id) {
  if (!id) return std::nullopt;
  return static_cast<std::int64_t>(*id);
}

}  // namespace

std::string_view wire_name(const Description& description) { return description.tag; }

std::string_view wire_name(const Type& type) {
  return wire_name((type.form_of != nullptr ? *type.form_of : type).record().description);
}

bool has_wire_name(const Description& description, std::string_view name) {
  return description.tag == name;
}

const Type* find_type(const Game& game, Family family, std::string_view name) {
  for (const Type* type : game.info().vocabulary.types())
    if (type->family() == family && type->form_of == nullptr &&
        has_wire_name(type->record().description, name))
      return type;
  return nullptr;
}

bool is_in_play(const Context& context, const shapes::Scalar& scalar, std::int64_t value) {
  // A plan for discards may name any card, and is read before its game is known.
  constexpr AddedKinds without_game{.goods = {Good::paper, Good::cloth, Good::coin}};
  const AddedKinds kinds = context.game != nullptr ? context.game->info().added : without_game;
  if (scalar.name == enum_name<Good>) return kinds.allow(static_cast<Good>(value));
  if (scalar.name == enum_name<Card>) return kinds.allow(static_cast<Card>(value));
  if (scalar.name == enum_name<Terrain>) return kinds.allow(static_cast<Terrain>(value));
  return true;
}

std::string_view name_of(const Context& context, const shapes::Scalar& scalar, std::int64_t value) {
  if (scalar.kind == Kind::hex) return (*context.island)[static_cast<Hex>(value)].name;
  if (scalar.kind == Kind::corner) return (*context.island)[static_cast<Corner>(value)].name;
  if (scalar.kind == Kind::edge) return (*context.island)[static_cast<Edge>(value)].name;
  return scalar.words[index(value)];
}

std::optional<std::int64_t> value_named(const Context& context, const shapes::Scalar& scalar,
                                        std::string_view name) {
  if (scalar.kind == Kind::hex) return as_value(context.island->hex_named(name));
  if (scalar.kind == Kind::corner) return as_value(context.island->corner_named(name));
  if (scalar.kind == Kind::edge) return as_value(context.island->edge_named(name));

  for (std::int64_t value = 0; value <= scalar.max; ++value)
    if (scalar.words[index(value)] == name && is_in_play(context, scalar, value)) return value;
  return std::nullopt;
}

}  // namespace hexhold::protocol
