#include "rules/catalog.hpp"

#include "rules/cities_knights/cities_knights.hpp"
#include "rules/classic/classic.hpp"
#include "rules/escape/escape.hpp"
#include "rules/new_catan/new_catan.hpp"
#include "rules/seafarers/seafarers.hpp"
#include "rules/solitaire/solitaire.hpp"
#include "rules/thermonuclear/thermonuclear.hpp"
#include "rules/zombies/zombies.hpp"

namespace hexhold {

std::span<const Game* const> catalog() {
  static const std::vector<const Game*> games{
      &classic::game(),   &seafarers::game(), &cities_knights::game(), &zombies::game(),
      &solitaire::game(), &escape::game(),    &new_catan::game(),      &thermonuclear::game(),
  };
  return games;
}

const Game* find_game(std::string_view id) {
  for (const Game* game : catalog())
    if (game->info().id == id) return game;
  return nullptr;
}

}  // namespace hexhold
