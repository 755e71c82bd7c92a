#pragma once

#include <string>

#include "rules/core/game.hpp"

namespace hexhold::protocol {

/// The game that gives meaning to places, seats and types. Messages have none.
struct Context {
  Context() = default;
  Context(const Setup& setup)
      : game(setup.game), island(&setup.game->island(setup.seats)), seats(setup.seats) {}

  const Game* game = nullptr;
  const Island* island = nullptr;
  int seats = max_seats;
};

/// "build_road" for BuildRoad, and for an open form the name of the moves that it stands for.
std::string wire_name(const Type& type);
std::string wire_name(const Description& description);
bool has_wire_name(const Description& description, std::string_view name);

/// The type of this family and name, in a game, or null.
const Type* find_type(const Game& game, Family family, std::string_view name);

/// A word's or place's name. It is empty for an `own` that the game does not use.
std::string_view name_of(const Context& context, const shapes::Scalar& scalar, std::int64_t value);
/// The reverse.
std::optional<std::int64_t> value_named(const Context& context, const shapes::Scalar& scalar,
                                        std::string_view name);

}  // namespace hexhold::protocol
