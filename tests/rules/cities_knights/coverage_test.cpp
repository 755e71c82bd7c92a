#include <doctest/doctest.h>

#include <set>

#include "bots/bot.hpp"
#include "rules/cities_knights/cities_knights.hpp"
#include "rules/core/engine.hpp"

namespace hexhold::test {
namespace {

using Types = std::set<const Type*>;

/// The moves and events that Cities & Knights adds to those of Seafarers.
Types own_types() {
  const auto& all = cities_knights::game().info().vocabulary.types();
  Types own{all.begin(), all.end()};
  for (const Type* type : seafarers::game().info().vocabulary.types()) own.erase(type);
  std::erase_if(own, [](const Type* type) {
    return type->family() != Family::move && type->family() != Family::event;
  });
  return own;
}

void play_and_cross_off(const Setup& setup, Random& random, Types& unseen) {
  State state = start(setup, setup.game->deal(setup, random));
  while (!state.outcome && state.turn.number < 400) {
    const Seat seat = waiting(state).front();
    const Move move = bots::choose(state, seat, bots::Level::random, {}, random);
    Chance chance{random};
    AddressedEvents events;
    apply_legal(state, seat, move, chance, &events);
    unseen.erase(move.type());
    for (const AddressedEvent& entry : events) unseen.erase(entry.event.type());
  }
}

TEST_CASE("every move and event of Cities & Knights turns up in random play") {
  Types unseen = own_types();
  REQUIRE(unseen.size() > 60);
  SeededRandom random{1};
  for (int game = 0; game < 300 && !unseen.empty(); ++game) {
    Setup setup{cities_knights::game(), 4};
    play_and_cross_off(setup.set(cities_knights::map_option, game % 2), random, unseen);
  }
  for (const Type* type : unseen) FAIL_CHECK(std::string{type->record().description.name});
}

}  // namespace
}  // namespace hexhold::test
