#pragma once

#include <string>

#include "rules/core/game.hpp"

namespace hexhold::protocol {

/// The game whose places, seats and types a value refers to. A message's own fields need no game,
/// and are read and written with an empty context.
struct Context {
  Context() = default;
  Context(const Setup& setup) : game(setup.game), island(&setup.map->island), seats(setup.seats) {}

  const Game* game = nullptr;
  const Island* island = nullptr;
  int seats = max_seats;
};

/// A type's name in JSON, such as "build_road". An open form (a move whose cards the client still
/// has to fill in) has the name of the move that it stands for.
std::string_view wire_name(const Type& type);
std::string_view wire_name(const Description& description);
bool has_wire_name(const Description& description, std::string_view name);

/// Returns null if the game has no type of this family and name.
const Type* find_type(const Game& game, Family family, std::string_view name);

/// False for a good, card or terrain that only other games have. With no game, as in the message
/// `plan_discard`, only those of the classic game are in play.
bool is_in_play(const Context& context, const shapes::Scalar& scalar, std::int64_t value);

/// The name of an enumerator or a place.
std::string_view name_of(const Context& context, const shapes::Scalar& scalar, std::int64_t value);
/// The enumerator or place that has this name and is in play, if any.
std::optional<std::int64_t> value_named(const Context& context, const shapes::Scalar& scalar,
                                        std::string_view name);

}  // namespace hexhold::protocol
